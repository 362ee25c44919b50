"""Each person's last twenty games, with who won them. A touch shows one again."""

from datetime import date
from functools import partial
from typing import Any

from kitty.core.text import Text, plural, text
from kitty.family.activities import Replay
from kitty.family.chairs import as_now
from kitty.family.diaries import PastGame
from kitty.games.catalogue import find
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.tiles import cover
from kitty.tables.plan import Plan
from kitty.tables.seats import name_of, portrait, still_face
from kitty.ui import theme
from kitty.ui.layout import Layout, Press
from kitty.ui.looks import Art

PLAN = Plan("screens/past-games")


def day_of(day: date) -> Text:
    return text("{month}/{day}/{year}", day=str(day.day), month=str(day.month), year=str(day.year))


class PastGamesScene(BoxScene):
    greeting = text("Last games")

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        self._person = next((person.id for person in box.audience.people[::-1] if not person.is_guest), None)

    def compose(self, layout: Layout) -> None:
        self.heading(layout, self.greeting)
        people = [*self.box.family.members, None]
        for member, spot in zip(people, PLAN.row("person", len(people)), strict=True):
            id = member.id if member else None
            face = (
                partial(still_face, member.player()) if member else partial(Art, "icons/team", tint=theme.INK)
            )
            look = PLAN.look("person", theme.GOLD if id == self._person else theme.WHITE, face=face)
            sprite = PLAN.put(layout, "person", look, f"member/{id or 'guests'}", spot.at)
            name = name_of(member.player()) if member else text("Guests")
            layout.offer(Press(sprite, partial(self._choose, id), glow=False, name=name))
        games = self.box.storage.diaries.of(self._person).games
        if not games:
            PLAN.lay(layout, "none", words=text("Your last twenty games will be kept here."))
        for place, past in enumerate(games):
            id_ = PLAN.copy(layout, "game", place, PLAN.cell("game", place).at, **self._slots(past))
            layout.offer(Press(id_, partial(self._show, past), glow=False, name=find(past.game).name))

    def _slots(self, past: PastGame) -> dict[str, Any]:
        players = as_now(self.box.family, past.players)
        slots: dict[str, Any] = {"cover": partial(cover, past.game), "day": day_of(past.day)}
        winners = [player for seat, player in enumerate(players) if seat in past.winners]
        if not winners:
            return slots | {"result": text("No winner")}
        names = name_of(winners[0])
        for other in winners[1:]:
            names = text("{one} and {other}", one=names, other=name_of(other))
        heads = sum(len(winner.people) for winner in winners)
        result = plural("{name} wins!", "{name} win!", heads, name=names)
        return slots | {"result": result, "winner": partial(portrait, winners[0], 0)}

    def _choose(self, person: int | None) -> None:
        self._person = person

    def _show(self, past: PastGame) -> None:
        family = self.box.family
        if not (match := self.box.storage.diaries.replay(self._person, past)):
            self.tell(text("That game could not be found."))
            return
        match.players = as_now(family, match.players)
        hers = (
            seat
            for seat, player in enumerate(match.players)
            if any(family.owner(each.person) == family.owner(self._person) for each in player.owners)
        )
        self.box.open(Replay(match, next(hers, 0)))
