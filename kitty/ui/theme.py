"""Colours, sizes and durations, by name. Lengths are in stage units; the stage is 1280 by 720."""

STAGE = (1280, 720)

INK = "#4A2C3A"
SOFT_INK = "#735462"
WHITE = "#FFFFFF"
CREAM = "#FFF8EC"
SAND = "#F3E2C7"
CLOTH = "#FBE4E4"
BLUSH = "#F7C6D0"
PINK = "#F27BA4"
BERRY = "#C2336B"
GINGER = "#F5A14B"
GOLD = "#FFD05B"
MINT = "#BFE6CF"
GRASS = "#8FD08A"
GREEN = "#237F52"
SKY = "#BFE3F5"
BLUE = "#2F6FB8"
LILAC = "#D9C8F0"
PLUM = "#6B3FA0"
WOOD = "#D9A46C"
DARK_WOOD = "#A9713F"
GREY = "#CDBFC4"

SUIT_COLOURS = {"S": "#33283A", "C": "#1F8A55", "H": "#E0407F", "D": "#E67610"}

# Dark enough for white lettering. Each seat also has its own animal, so colour is never the only sign.
SEAT_COLOURS = ("#2F6FB8", "#C2336B", "#237F52", "#B35A00", "#6B3FA0", "#12797F", "#B8352B", "#665C1E")
