"""Polignac's ending: the winners eat the biscuits that they kept."""

from collections.abc import Sequence

from kitty.core.game import Seat
from kitty.core.setup import Player
from kitty.tables import finale
from kitty.tables.cast.faces import features_of, line, oval
from kitty.tables.cast.puppets import Head
from kitty.tables.seats import colour_of
from kitty.ui import theme
from kitty.ui.bends import jump
from kitty.ui.layout import Sprite, spread
from kitty.ui.looks import Art, Drawing, Look, Zoomed
from kitty.ui.show import Show
from kitty.ui.svg import mix

BITES = ("biscuit", "bitten-1", "bitten-2")
START, CHEW, PLATE_Y = 0.6, 0.55, 540
HEADS = {1: 250, 2: 196, 3: 132}
"""How wide, for so many winners side by side."""
ABREAST = 4


def _body(tint: str) -> Look:
    return Drawing(f'<path d="M9 66Q6 4 34 2H66Q94 4 91 66Q50 80 9 66Z" fill="{tint}"/>', 100, 76)


def _mouthful(player: Player, tint: str, bite: str) -> Look:
    """A biscuit, held up in both paws."""
    fur, sleeve = features_of(player).fur, mix(tint, theme.INK, 0.3)
    arms = line("M15 34Q10 54 28 38M85 34Q90 54 72 38", sleeve, 14)
    paws = "".join(oval(x, 32, 9, 9, mix(fur, theme.INK, 0.4)) + oval(x, 32, 7.8, 7.8, fur) for x in (27, 73))
    return Drawing(f'{arms}<image href="polignac/{bite}.svg" x="26" y="2" width="48"/>{paws}', 100, 60)


def _eat(show: Show, player: Player, seat: Seat, head: Sprite) -> None:
    size, tint, began = head.look.size[0], colour_of(player), show.time
    body = Sprite(
        f"finale/body/{seat}", Zoomed(_body(tint), size / 100), head.x, head.y + size * 0.66, head.z - 0.1
    )
    show.put(body)
    show.put(head)
    for bite in BITES:
        look = Zoomed(_mouthful(player, tint, bite), size / 100)
        paws = Sprite(f"finale/paws/{seat}", look, head.x, head.y + size * 0.58, head.z + 0.1)
        show.put(paws)
        show.react(head.id, jump(6, 2), CHEW)
        show.wait(CHEW)
    show.time = began


def feast(show: Show, players: Sequence[Player], winners: Sequence[Seat]) -> None:
    """More than three sit in two rows."""
    finale.spotlight(show, colour_of(players[winners[0]]), START)
    half = len(winners) // 2 if len(winners) >= ABREAST else 0
    rows = [row for row in (winners[half:], winners[:half]) if row]
    size, x = HEADS.get(len(winners), 136 if len(winners) == ABREAST else 104), finale.CENTRE[0]
    show.time += START
    for depth, seats in enumerate(rows):
        y = PLATE_Y - size * (0.86 + 0.9 * depth) - (len(winners) == 2) * 16
        for seat, across in zip(seats, spread(len(seats), x, size * 0.96), strict=True):
            look = Head(size, players[seat], role=seat)
            _eat(
                show,
                players[seat],
                seat,
                Sprite(f"finale/head/{seat}", look, across, y, finale.Z_HERO + 1 - depth),
            )
            if not half:
                crown = Art("friends/crown", size * 0.42)
                finale.reveal(show, crown, (across, y - size * 0.42), 0.2, fall=50, z=finale.Z_HERO + 2)
    show.put(Sprite("finale/plate", Art("polignac/plate", 420), x, PLATE_Y + 26, finale.Z_HERO + 2))
    for bite in range(1, len(BITES)):
        show.sound("munch", delay=bite * CHEW)
    show.time -= START
    finale.rain(show, Art("polignac/biscuit", 48), count=14, delay=START)
