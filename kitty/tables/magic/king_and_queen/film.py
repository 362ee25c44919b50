"""King and queen, with a real pack."""

from collections.abc import Sequence

from kitty.core.cards import SUITS
from kitty.core.text import Text, text
from kitty.games.magic.king_and_queen import FOUR
from kitty.tables.magic.film import HIDDEN, Pose, Shot, up
from kitty.ui import theme
from kitty.ui.layout import spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Panel, group


def shots(directions: Sequence[Text]) -> Sequence[Shot]:
    xs = spread(FOUR, 0, 120)
    kings = {f"K{each}": up(f"K{each}", x, -76, 92) for each, x in zip(SUITS, xs, strict=True)}
    queens = {f"Q{each}": up(f"Q{each}", x, 68, 92) for each, x in zip(SUITS, xs, strict=True)}
    muddled = {card: pose._replace(x=-pose.x * 0.4, y=90) for card, pose in queens.items()}
    eight = [court + each for court in "KQ" for each in SUITS]
    cuts = [eight[depth:] + eight[:depth] for depth in (0, 3, 5, 1)]
    spreads = [
        {card: Pose(190 - 54 * n, 10, width=100) for n, card in reversed(list(enumerate(order)))}
        for order in cuts
    ]
    heaps = {
        card: up(card, pose.x + (30 if card in kings else -30), -30 + 90 * (card in queens), 100)
        for card, pose in spreads[0].items()
    }
    pile = {card: up(card, -120, 76 - 20 * n, 84) for n, card in enumerate(reversed(cuts[-1]))}
    hands = {
        card: up(card, 120 if n >= FOUR else -120, 50 - 38 * (n % FOUR), 84) for n, card in enumerate(pile)
    }
    low, high = list(pile)[:FOUR], list(pile)[FOUR:]
    couples = list(zip(low, high, spread(FOUR, 0, 140), strict=True))
    ends = [
        (Label(words, 24, theme.WHITE, 104), -226.0, y)
        for words, y in ((text("top"), -80.0), (text("bottom"), 92.0))
    ]
    return (
        Shot(
            directions[0],
            kings | muddled,
            [{card: pose} for card, pose in queens.items()],
            is_secret=True,
        ),
        Shot(
            directions[1],
            heaps,
            spreads,
            by_friend=True,
            notes=[(group(Panel(110, 64, radius=32), number("× 3", 40)), 0, 120)],
        ),
        Shot(
            text(
                "Behind your back, slide the top four cards off together. Counting them off one by one would spoil the order!"
            ),
            pile,
            [{card: hands[card] for card in high}, {card: hands[card] for card in low}],
            is_behind=True,
            notes=ends,
        ),
        Shot(
            text("Both hands are in the same order. Take the bottom card of each."),
            hands,
            [{low[0]: up(low[0], -26, 70, 84, "heart")}, {high[0]: up(high[0], 40, 70, 84, "heart")}],
            is_behind=True,
            notes=ends,
        ),
        Shot(
            text("Show those two, and do it again. Each king has found his queen!"),
            {card: Pose(0, 120, HIDDEN, HIDDEN, 72) for card in pile},
            [{one: up(one, x - 28, 0, 72), other: up(other, x + 28, 8, 72)} for one, other, x in couples],
            says=Art("icons/heart", 84, theme.PINK),
        ),
    )
