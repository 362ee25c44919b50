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
BERRY = "#BB2F66"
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
STARLIGHT = "#FFF3C4"
LEAF = "#4FA768"
WATER = "#8FD3F4"
CORNFLOWER = "#6DB7F0"
AMBER = "#E08A00"
DANGER = "#D92D3A"
WOODEN_BOARD = (DARK_WOOD, "#FCEFD6", "#CF9A6B")
"""Its rim, its light squares and its dark ones."""

SUIT_COLOURS = {"S": "#33283A", "C": "#1F8A55", "H": "#E0407F", "D": "#E67610"}

# Dark enough for white lettering, and apart under each kind of colour blindness. Each seat also has its own animal.
SEAT_COLOURS = ("#2F6FB8", "#C2336B", "#35552A", "#A16200", "#661A6C", "#0D6454", "#A8002C", "#4E2800")

GLOW = "#FFC400"
SHADOW = (74, 44, 58, 70)

BAR = 88
"""The band at the top of a game, which says whose turn it is. Tables start below it."""
TARGET = 44
"""The least that anything touchable measures."""

HELD = 20
"""How far the hand lifts a piece."""
SMALL = 260
"""Larger things only fade, and cast no moving shadow: scaling them every frame would cost too much."""

# Heights within a layer. A table uses 0 to 199, and what is on its way somewhere rises by Z_FLYING.
Z_BOARD = 1
Z_MARK = 4
Z_PIECE = 10
Z_HAND = 40
Z_COUNT = 100
Z_BADGE = 120
Z_DIE = 140
Z_BUTTON = 150
Z_FLYING = 200
Z_TARGETS = 440
Z_HELD = 460

# Seconds.
GLIDE = 0.3
HOP = 0.24
POP = 0.2
CAPTION = 1.3
NOTICE = 4.0
LONG_PRESS = 1.0
LATE_PRESS = 1.5
"""A shaky hand's second press can come so many seconds after its first."""
COMPUTER_PAUSE = 0.6
DEALER_PAUSE = 0.45
