"""Golf on a course: a picture for each hole, and the score card between them."""

from collections.abc import Sequence
from math import ceil

from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.counters.golf_round import GIVEN_UP_AT, GolfRound, State
from kitty.games.counters.holes import PLINTH
from kitty.games.counters.own_holes import OURS
from kitty.games.counters.route import route
from kitty.tables import finale
from kitty.tables.counters.furniture import lay_furniture
from kitty.tables.counters.golf.green import SIDE_X, Green
from kitty.tables.counters.golf.hole_editor import HoleEditor
from kitty.tables.counters.golf.hole_pictures import PICTURES
from kitty.tables.counters.golf.score_card import score_card
from kitty.tables.props import enliven
from kitty.tables.scenery import lay_kitty, lay_scenery
from kitty.tables.table import Context
from kitty.ui import theme
from kitty.ui.bends import jump
from kitty.ui.layout import Layout, Press, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Look, Panel, disc, group
from kitty.ui.particles import burst
from kitty.ui.show import Show

READING_THE_CARD = 1.8
FLICKS_A_MINUTE = 9


class GolfRoundTable(Green[GolfRound, State]):
    base = PLINTH
    editor = HoleEditor
    won_by = text("The one with the fewest shots wins!")
    praises = (("holed", lambda n: plural("You touched {n} figurine!", "You touched {n} figurines!", n)),)

    def __init__(self, game: GolfRound, context: Context) -> None:
        super().__init__(game, context)
        self._card_is_out = False

    def record_name(self) -> str:
        return f"{super().record_name()}/{self.game.course}"

    @classmethod
    def minutes(cls, game: GolfRound) -> int:
        flicks = len(game.seats) * sum(hole.par + 1 for hole in game.holes)
        return ceil(flicks / FLICKS_A_MINUTE)

    def _best(self, seat: Seat) -> int | None:
        """Scores can't be compared on the family's own holes, which change, or from a nearer tee."""
        is_comparable = self.game.course != OURS and not self.game.head_start(seat)
        return self.records[seat].lowest if self.players[seat].is_human and is_comparable else None

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        state, game = sight.view, self.game
        hole = game.hole(state)
        picture = PICTURES[hole.name]
        lay_scenery(layout, f"golf/{hole.name}")
        layout.add("tee", disc(66, theme.WHITE + "50", theme.WHITE, 4), *self.point(hole.tee), 2)
        lay_furniture(layout, hole.parts, self.centre, game.size, picture.style)
        layout.add(
            "host", Art(f"props/{picture.host}", picture.width), picture.x, picture.y, 2, loop=picture.loop
        )
        enliven(layout, "host", poke=f"jump {picture.call}")
        self.lay_figurine(layout, 0, hole.figurine, state.hole)
        for seat, pose in enumerate(state.counters):
            y = 140 + 100 * seat
            self.badge(layout, sight, seat, SIDE_X, y, sum(state.cards[seat]), 186)
            layout.add(f"flicks/{seat}", self._flicks(seat, state), SIDE_X + 8, y + 36, 4)
            if seat not in state.done:
                is_up = seat == state.seat
                self.lay_counter(layout, seat, pose, 10 if is_up else 8, 1 if is_up else 0.55)
        width, y = (104, 508) if len(self.players) < 4 else (64, 534)
        lay_kitty(layout, width, SIDE_X, y)
        if not game.is_played_out(state):
            goal = self.point(hole.figurine)
            layout.add("goal", disc(2 * PLINTH * self.zoom + 14, None, self.colour(state.seat), 8), *goal, 3)
            if sight.seat == state.seat and not sight.result:
                onward = route(hole.parts, hole.figurine).waypoint(state.counters[state.seat][:2])
                self.offer_flick(layout, state.seat, state, self.point(onward), goal)
        self._lay_card(layout, state)

    def _flicks(self, seat: Seat, state: State) -> Look:
        """A dot for each flick at this hole. Those within par are ringed."""
        par, used = self.game.hole(state).par, state.cards[seat][-1]
        dots = (
            (
                disc(
                    12,
                    self.colour(seat) if flick < used else theme.SAND,
                    theme.GREEN if flick < par else None,
                    2,
                ),
                x,
                13,
            )
            for flick, x in enumerate(spread(GIVEN_UP_AT, 0, 12.6))
        )
        return group(Panel(168, 56, theme.WHITE, 14), *dots)

    def _lay_card(self, layout: Layout, state: State) -> None:
        game, hole = self.game, self.game.hole(state)
        sign = group(
            Panel(176, 116, theme.CREAM, 22, theme.GREEN, 5, shadow=True),
            (Art(f"props/{PICTURES[hole.name].host}", 50), -44, -22),
            (number(f"{state.hole + 1}/{len(game.holes)}", 32), 32, -22),
            (Art("icons/flag", 32, theme.GREEN), -22, 28),
            (number(hole.par, 28, theme.GREEN), 18, 28),
        )
        layout.add("sign", sign, SIDE_X, 646, 5)
        if self._card_is_out or game.is_played_out(state):
            bests = [self._best(seat) for seat in game.seats]
            layout.add("card", score_card(game.holes, state, self.players, bests), *self.centre, 150)
        if not game.is_played_out(state):
            layout.offer(Press("sign", self._turn_card, glow=False, name=text("Score card"), once=True))
            if self._card_is_out:
                layout.offer(Press("card", self._turn_card, glow=False))

    def _turn_card(self) -> None:
        self._card_is_out = not self._card_is_out

    def notice(self, before: State, sight: Sight[State], news: Sequence[Event]) -> None:
        self._card_is_out = False

    def prompt(self, sight: Sight[State]) -> Text:
        return text("Aim for the figurine in the ring. Gently!")

    def waiting(self, sight: Sight[State]) -> Text | None:
        return text("On to the next hole!") if self.game.is_played_out(sight.view) else super().waiting(sight)

    def verdict(self, sight: Sight[State]) -> Text | None:
        totals = list(map(sum, sight.view.cards))
        if len(totals) == 1 and sight.view.given_up:
            return text("That one was tricky. Well tried!")
        if any(total < (self._best(seat) or 0) for seat, total in enumerate(totals)):
            return text("That's a new record!")
        return flicks_taken(totals[0]) if len(totals) == 1 else super().verdict(sight)

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        seat, id = event.seat, self.disc_id(event.seat)
        match event.name:
            case "flicked":
                show.remove("card", seconds=0.1, wait=False)
                result = self.game.result(after)
                is_fine = after.cards[seat][-1] == 1 or (result is not None and seat in result.winners)
                self.roll_out(show, before, ("flick", *event.args), is_fine and seat in after.done)
            case "toppled":
                show.say(text("Too hard! Try again, gently."), 1.6)
                show.settle(id, "figurine/0", seconds=0.45)
            case "fell":
                show.say(text("Oops! Back you go."))
                show.settle(id, seconds=0.45)
            case "holed":
                self._cheer(show, event.args[0], self.game.hole(before).par)
                show.remove(id, show.final[f"badge/{seat}"].at, 0.45)
            case "given-up":
                show.say(text("That one was tricky. Well tried!"), 2.0)
                show.remove(id, show.final[f"badge/{seat}"].at, 0.45)
            case "next-hole":
                show.wait(READING_THE_CARD)
                show.sound("whoosh")
                # The page turns behind the card, all at once.
                for gone in set(show.ids()) - {*show.final, "card"}:
                    show.remove(gone, seconds=0)
                for sprite in show.final.values():
                    show.put(sprite)
                show.remove("card")

    def _cheer(self, show: Show, flicks: int, par: int) -> None:
        show.sound("crown" if flicks <= par else "good")
        show.react("figurine/0", jump(26, 2), 0.8)
        show.react("host", jump(20, 2), 0.8)
        if flicks <= par:
            show.stir(burst(show.final["figurine/0"].at, reach=130, count=14))
        show.say(text("In one flick!") if flicks == 1 else text("Touched!"), 1.0)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """Everyone who lives on the course comes to wave goodbye."""
        hosts = [Art(f"props/{PICTURES[hole.name].host}", 100, shadow=True) for hole in self.game.holes[:9]]
        finale.parade(show, hosts, 650, leftwards=True, hop=30)
        finale.fireworks(show, finale.winning_colour(sight, self.players), (self.centre[0], 200))
        show.sound("tune", delay=1)


def flicks_taken(flicks: int) -> Text:
    return plural("You did it in {n} flick.", "You did it in {n} flicks.", flicks)
