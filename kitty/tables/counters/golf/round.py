"""Golf on a course: a picture for each hole, and the score card between them."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import ceil, inf

from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.family.bests import Best
from kitty.games.counters.golf_round import GIVEN_UP_AT, GolfRound, State
from kitty.games.counters.hole import PLINTH, Hole
from kitty.games.counters.own_holes import OURS
from kitty.games.counters.route import route
from kitty.tables import finale
from kitty.tables.counters.furniture import lay_furniture
from kitty.tables.counters.golf.green import BLINK, Green
from kitty.tables.counters.golf.hole_editor import HoleEditor
from kitty.tables.counters.golf.hole_pictures import PICTURES
from kitty.tables.counters.golf.hole_signs import PLAN, lay_page, lay_record
from kitty.tables.counters.golf.score_card import score_card, star_card
from kitty.tables.counters.playback import set_off_the_toys
from kitty.tables.editor import verbatim
from kitty.tables.scenery import lay_kitty
from kitty.tables.table import Context
from kitty.ui import theme
from kitty.ui.bends import jump
from kitty.ui.layout import Layout, Press, Sprite
from kitty.ui.looks import Look, group
from kitty.ui.particles import Particles, burst
from kitty.ui.show import Show, between

READING_THE_CARD, STARS_FLY = 1.8, 1.1
FLICKS_A_MINUTE = 9
NEARER, IN_VAIN = 15.0, 3
"""The paw comes to a little one after so many flicks that have not brought her so many millimetres nearer."""
JOY, CHEER = jump(26, 2), partial(burst, reach=130, count=14)
WAVING, STARS_SHOWN = 30, 6


def stars(flicks: int) -> int:
    """For a hole, as a little one sees it. Whoever has the fewest flicks has the most."""
    return GIVEN_UP_AT + 1 - flicks


def stars_of(state: State, seat: Seat) -> int:
    card = state.cards[seat]
    return sum(map(stars, card if seat in state.done else card[:-1]))


class GolfRoundTable(Green[GolfRound, State]):
    base = PLINTH
    editor = HoleEditor
    won_by = text("The one with the fewest shots wins!")
    praises = (("holed", lambda n: plural("You touched {n} figurine!", "You touched {n} figurines!", n)),)

    def __init__(self, game: GolfRound, context: Context) -> None:
        super().__init__(game, context)
        self._family_bests: Mapping[str, Best] = context.bests
        self._has_stars = bool(self.little) or not self.shows_sums
        self._card_is_out = False
        self._nearest: dict[Seat, float] = {}
        self._in_vain: dict[Seat, int] = {}

    def record_name(self) -> str:
        game = self.game
        return (
            f"{super().record_name()}/{game.course}"
            + "/short" * game.is_short
            + "/together" * game.is_together
        )

    @classmethod
    def minutes(cls, game: GolfRound) -> int:
        flicks = len(game.seats) * sum(hole.par + 1 for hole in game.holes[: game.length])
        return ceil(flicks / FLICKS_A_MINUTE)

    def _best(self, seat: Seat) -> int | None:
        """Scores can't be compared on holes that change or are drawn by lot, or from a nearer tee."""
        is_comparable = self.game.course != OURS and not (self.game.head_start(seat) or self.game.is_short)
        return self.records[seat].lowest if self.players[seat].is_human and is_comparable else None

    @classmethod
    def bests(cls, game: GolfRound, sight: Sight[State], seat: Seat) -> Mapping[str, int]:
        state = sight.view
        if game.course != OURS or game.is_together or game.head_start(seat):
            return {}
        card = zip(game.round(state), state.cards[seat][: state.hole + (seat in state.done)], strict=False)
        return {
            hole.record_name: flicks
            for hole, flicks in sorted(card, key=lambda each: -each[1])
            if flicks < GIVEN_UP_AT
        }

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        state, game = sight.view, self.game
        hole = game.hole(state)
        lay_page(layout, hole.name)
        PLAN.put(layout, "tee", PLAN.look("tee"), at=self.point(hole.tee))
        style = PICTURES[hole.name].style
        lay_furniture(
            layout, hole.parts, self.centre, game.size, style, game.discs(state), f"/{hole.name}{state.hole}"
        )
        self.lay_figurine(layout, 0, hole.figurine, state.hole)
        for seat, pose in enumerate(state.counters):
            spot, score = (
                PLAN.cell("badge", seat),
                stars_of(state, seat) if self._has_stars else sum(state.cards[seat]),
            )
            self.badge(layout, sight, seat, *spot.at, score, spot.width)
            own = PLAN.over("badge", spot.at, owner=seat)
            own.put(layout, "flicks", self._tally(seat, state))
            self.pin_rosette(layout, sight, seat, own)
            if seat not in state.done:
                self.lay_counter(layout, seat, pose, seat == state.seat)
        kitty = PLAN["kitty" if len(self.players) < 4 else "kitty/small"]
        lay_kitty(layout, kitty.width, *kitty.at)
        self._lay_signs(layout, state, hole)
        if game.is_undrawn(state):
            PLAN.lay(layout, "draw")
            for index, each in enumerate(game.holes):
                PLAN.put(
                    layout,
                    "emblem",
                    PICTURES[each.name].emblem,
                    f"emblem/{index}",
                    PLAN.cell("emblem", index).at,
                )
        elif not game.is_played_out(state):
            goal = self.point(hole.figurine)
            PLAN.put(layout, "goal", PLAN.look("goal", self.colour(state.seat)), at=goal)
            if sight.seat == state.seat and not sight.result:
                onward = route(hole.parts, hole.figurine).waypoint(state.counters[state.seat][:2])
                self.offer_flick(layout, state.seat, state, self.point(onward), goal)
        if not self._has_stars:
            self._lay_card(layout, state)

    def _tally(self, seat: Seat, state: State) -> Look:
        """A dot for each flick at this hole, ringed within par. For a little one, a row that fills with stars."""
        (x, y), row = (
            PLAN["flicks"].at,
            PLAN.row("star", STARS_SHOWN) if self._has_stars else PLAN.row("flick", GIVEN_UP_AT),
        )
        if self._has_stars:
            won = ceil(STARS_SHOWN * stars_of(state, seat) / (stars(1) * self.game.length))
            marks = [PLAN.look("star", theme.GLOW if nth < won else theme.SAND) for nth in range(len(row))]
        else:
            used, par = state.cards[seat][-1], self.game.hole(state).par
            inks = (self.colour(seat) if nth < used else theme.SAND for nth in range(len(row)))
            marks = [
                group(PLAN.look("flick", ink), *[PLAN.look("par")] * (nth < par))
                for nth, ink in enumerate(inks)
            ]
        placed = [(mark, spot.x - x, spot.y - y) for mark, spot in zip(marks, row, strict=True)]
        return group(PLAN.look("flicks"), *reversed(placed))

    def _lay_signs(self, layout: Layout, state: State, hole: Hole) -> None:
        game = self.game
        PLAN.lay(
            layout,
            "sign",
            emblem=PICTURES[hole.name].emblem,
            hole=f"{state.hole + 1}/{game.length}",
            par=hole.par,
        )
        if game.is_together and not game.is_undrawn(state) and len(self.little) < len(game.seats):
            PLAN.lay(layout, "our-par", flicks=f"{sum(state.cards[0])}/{game.par(state)}")
        elif game.course == OURS:
            lay_record(layout, self._family_bests.get(hole.record_name))
            if hole.title:
                PLAN.lay(layout, "title", words=verbatim(hole.title))

    def _lay_card(self, layout: Layout, state: State) -> None:
        game = self.game
        if self._card_is_out or game.is_played_out(state):
            bests = [self._best(seat) for seat in game.seats]
            PLAN.put(layout, "card", score_card(game.round(state), state, self.players, bests))
        if not (game.is_played_out(state) or game.is_undrawn(state)):
            layout.offer(Press("sign", self._turn_card, glow=False, name=text("Score card"), once=True))
            if self._card_is_out:
                layout.offer(Press("card", self._turn_card, glow=False))

    def _turn_card(self) -> None:
        self._card_is_out = not self._card_is_out

    def notice(self, before: State, sight: Sight[State], news: Sequence[Event]) -> None:
        self._card_is_out, seat = False, news[0].seat
        if news[0].name != "flicked":
            self._nearest, self._in_vain = {}, {}
        elif seat in self.little:
            nearest = min(self._nearest.get(seat, inf), self.game.to_go(before, seat))
            has_gained = self.game.to_go(sight.view, seat) < nearest - NEARER
            self._nearest[seat], self._in_vain[seat] = (
                nearest,
                0 if has_gained else self._in_vain.get(seat, 0) + 1,
            )

    def needs_the_paw(self, seat: Seat) -> bool:
        return self._in_vain.get(seat, 0) >= IN_VAIN

    def _have_people_finished(self, state: State) -> bool:
        people = {seat for seat, player in enumerate(self.players) if player.is_human}
        return bool(people) and people <= set(state.done)

    @property
    def haste(self) -> float:
        return BLINK if self.last and self._have_people_finished(self.last.after.view) else 1.0

    def prompt(self, sight: Sight[State]) -> Text:
        return text("Aim for the figurine in the ring. Gently!")

    def waiting(self, sight: Sight[State]) -> Text | None:
        return text("On to the next hole!") if self.game.is_played_out(sight.view) else super().waiting(sight)

    def verdict(self, sight: Sight[State]) -> Text | None:
        totals, has_won = list(map(sum, sight.view.cards)), bool(sight.result and sight.result.winners)
        if self.game.is_together:
            return text("You made par together!") if has_won else text("That one was tricky. Well tried!")
        if len(totals) == 1 and sight.view.given_up:
            return text("That one was tricky. Well tried!")
        if any(total < (self._best(seat) or 0) for seat, total in enumerate(totals)):
            return text("That's a new record!")
        if self._has_stars and has_won:
            return text("The most stars wins!") if len(totals) > 1 else text("Look at all your stars!")
        return flicks_taken(totals[0]) if len(totals) == 1 else super().verdict(sight)

    def keepsake(self, sight: Sight[State]) -> Look | None:
        won = [stars_of(sight.view, seat) for seat in self.game.seats]
        return star_card(self.players, won) if self._has_stars else None

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        seat, id = event.seat, self.disc_id(event.seat)
        is_unseen = self._have_people_finished(before)

        def say(words: Text, seconds: float = theme.CAPTION) -> None:
            if not is_unseen:
                self.caption(show, words, seconds)

        match event.name:
            case "flicked":
                show.remove("card", seconds=0.1, wait=False)
                result = self.game.result(after)
                is_fine = after.cards[seat][-1] == 1 or (result is not None and seat in result.winners)
                is_replayed = is_fine and seat in after.done and not is_unseen
                self.roll_out(show, before, ("flick", *event.args), is_replayed)
            case "toppled":
                say(text("Too hard! Try again, gently."), 1.6)
                show.settle(id, "figurine/0", seconds=0.45)
            case "fell":
                say(text("Oops! Back you go."))
                show.settle(id, seconds=0.45)
            case "touched":
                show.sound("good")
                show.react("figurine/0", JOY, 0.8)
            case "kept":
                show.pulse(id)
                show.settle(*show.ids("disc/"), seconds=0.45, sound="hop")
            case "holed":
                self._cheer(show, event.args[0], self.game.hole(before).par)
                say(text("In one flick!") if event.args[0] == 1 else text("Touched!"), 1.0)
                self._go_in(show, before, after)
            case "given-up":
                say(text("That one was tricky. Well tried!"), 2.0)
                self._go_in(show, before, after)
            case "holes-drawn":
                for index in after.drawn:
                    show.sound("pop")
                    show.change(f"emblem/{index}", scale=1.4)
                show.wait(theme.GLIDE)
                _turn_the_page(show, "draw")
            case "next-hole":
                show.wait(0 if self._has_stars else READING_THE_CARD)
                _turn_the_page(show, "card")

    def _cheer(self, show: Show, flicks: int, par: int) -> None:
        show.sound("crown" if flicks <= par else "good")
        show.react("figurine/0", JOY, 0.8)
        set_off_the_toys(show)
        if flicks <= par:
            show.stir(CHEER(show.final["figurine/0"].at))

    def _go_in(self, show: Show, before: State, after: State) -> None:
        """Each counter that has finished flies to its badge, and a little one's stars follow it."""
        for seat in set(after.done) - set(before.done):
            badge = show.final[f"badge/{seat}"]
            if self._has_stars and self.players[seat].is_human:
                star = Sprite("star", PLAN.look("won"), *show.final["figurine/0"].at, theme.Z_HELD)
                show.stir(_shower(star, badge, stars(after.cards[seat][-1])))
                show.sound("twinkle")
            show.remove(self.disc_id(seat), badge.at, 0.45, wait=False)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """Everyone who lives on the course comes to wave goodbye."""
        hosts = [PICTURES[hole.name].emblem(PLAN["parade"].width) for hole in self.game.holes]
        finale.parade(show, hosts, PLAN["parade"].y, leftwards=True, hop=WAVING)
        finale.fireworks(show, finale.winning_colour(sight, self.players), PLAN["fireworks"].at)
        show.sound("tune", delay=1)


def _turn_the_page(show: Show, cover: str) -> None:
    """Behind the cover, all at once."""
    show.sound("whoosh")
    for gone in set(show.ids()) - {*show.final, cover}:
        show.remove(gone, seconds=0)
    for sprite in show.final.values():
        show.put(sprite)
    show.remove(cover)


def _shower(star: Sprite, to: Sprite, count: int) -> Particles:
    end = star._replace(x=to.x, y=to.y)

    def at(age: float) -> list[Sprite]:
        shares = (2 * age / STARS_FLY - nth / GIVEN_UP_AT for nth in range(count))
        flying = (
            (nth, between(star, end, share, star.look.size[1]))
            for nth, share in enumerate(shares)
            if 0 < share < 1
        )
        return [each._replace(id=str(nth)) for nth, each in flying]

    return Particles(at, STARS_FLY)


def flicks_taken(flicks: int) -> Text:
    return plural("You did it in {n} flick.", "You did it in {n} flicks.", flicks)
