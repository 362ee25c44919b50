"""The pages that open a lesson: the curtain, the moves with a real pack, and the key to the stage's code."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from kitty.core.cards import Card, suit
from kitty.core.setup import Player
from kitty.core.text import Text, text
from kitty.games.magic.trick import GO
from kitty.tables.magic.code import Code, lay_code, lay_key_to_ranks, lay_key_to_suits
from kitty.tables.magic.film import Shot, lay_shot, play_shot
from kitty.tables.magic.theatre import MIDDLE, lay_performer, lay_pill
from kitty.tables.plan import Plan
from kitty.ui import theme
from kitty.ui.layout import Layout, Press
from kitty.ui.looks import disc, group
from kitty.ui.show import Show
from kitty.ui.widgets import round_button


class Key(NamedTuple):
    """A page that explains a part of the code, with an example in the scenery."""

    words: Text
    lay: Callable[[Layout, Card], None]
    code: Code


EXAMPLE = "JH"
CARD_KEYS = (
    Key(
        text("On our stage, the candles peek for you! Count the lit ones, starting from seven."),
        lay_key_to_ranks,
        Code.of(EXAMPLE),
    ),
    Key(
        text("The tassel that hangs lowest tells the suit. This is the jack of hearts!"),
        lay_key_to_suits,
        Code.of(EXAMPLE),
    ),
)
SUIT_KEYS = (
    Key(text("The tassel that hangs lowest tells the suit."), lay_key_to_suits, Code(suit=suit(EXAMPLE))),
)
PLAN = Plan("magic/school")
FOLDS = 16


class School:
    def __init__(
        self, shots: Sequence[Shot], keys: Sequence[Key], cloth: str, players: Sequence[Player]
    ) -> None:
        self._shots, self._keys, self._magician = shots, keys, players[0]
        self._cloth = cloth
        self._animals = players[0], players[1]
        self.page = -1
        """Before the first, the curtain is closed."""

    @property
    def pages(self) -> int:
        return len(self._shots) + len(self._keys)

    @property
    def shot(self) -> Shot | None:
        return self._shots[self.page] if 0 <= self.page < len(self._shots) else None

    @property
    def words(self) -> Text | None:
        if self.page < 0:
            return None
        return self.shot.words if self.shot else self._keys[self.page - len(self._shots)].words

    @property
    def prompt(self) -> Text:
        if self.page < 0:
            return text("Magicians only! Is anyone looking?")
        is_real = self.shot and not self.shot.is_staged
        return text("Do it too, with real cards!") if is_real else text("Here is the stage's secret.")

    def _turn(self, by: int) -> None:
        self.page += by

    def lay(self, layout: Layout) -> None:
        if (words := self.words) is None:
            self._lay_curtain(layout)
            self._lay_next(layout, "open", text("Nobody is looking"))
            return
        if self.shot:
            lay_shot(layout, self.shot, self._animals)
        else:
            lay_performer(layout, self._magician, self._cloth)
            key = self._keys[self.page - len(self._shots)]
            lay_code(layout, key.code, 0, is_explained=True)
            key.lay(layout, EXAMPLE)
        x, y = PLAN["caption"].at
        dots = [
            (disc(dot.width, theme.BERRY if page <= self.page else theme.GREY), dot.x - x, dot.y - y)
            for page, dot in enumerate(PLAN.row("dots", self.pages))
        ]
        PLAN.put(layout, "caption", group(PLAN.look("caption", words=words), *dots))
        if self.page:
            self._lay_turner(layout, "page/back", "left", text("Back"), -1)
        if self.shot:
            self._lay_turner(layout, "page/again", "again", text("Show me again"), 0)
        self._lay_next(layout, "page/next", text("Next"))

    def _lay_turner(self, layout: Layout, id: str, icon: str, name: Text, by: int) -> None:
        round_button(layout, id, icon, name, *PLAN[id].at, partial(self._turn, by), size=PLAN[id].width)

    def _lay_next(self, layout: Layout, place: str, words: Text) -> None:
        id = lay_pill(layout, PLAN, place, words, "right", theme.GREEN, "page/next")
        is_last = self.page == self.pages - 1
        layout.offer(Press(id, GO if is_last else partial(self._turn, 1), towards=(GO,), once=True))

    def _lay_curtain(self, layout: Layout) -> None:
        for fold, spot in enumerate(PLAN.row("fold/0", FOLDS)):
            PLAN.put(layout, "fold/0", PLAN.look(f"fold/{fold % 2}"), f"fold/{fold}", spot.at)
        PLAN.lay(layout, "sign", words=text("Magicians only"))

    def respond(self, show: Show) -> None:
        """A page has been turned."""
        folds = [sprite for id in show.ids("fold/") if (sprite := show.sprite(id))]
        if self.shot:
            play_shot(show, self.shot, self._animals)
        show.time = 0
        for fold in folds:
            show.put(fold._replace(z=195))
            show.remove(fold.id, (-60 if fold.x < MIDDLE else 1340, fold.y), 0.6, wait=False)
        show.sound("curtain" if folds else "flip")
