"""Vise juste: a circus ring, a target between two figurines, and a count that is made in pairs."""

from collections.abc import Sequence
from functools import partial
from math import degrees, dist, pi, sin, sqrt

from kitty.core.game import Event, Move, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.counters.flicking import velocity
from kitty.games.counters.vise_juste import (
    HAND,
    TARGET_RADIUS,
    State,
    ViseJuste,
    handful,
    posts,
    thrown,
)
from kitty.physics.table import RADIUS, Disc, glimpse
from kitty.tables import finale, pieces
from kitty.tables.counters.chip import animal_chip
from kitty.tables.counters.flicking import FlickingTable
from kitty.tables.counters.vise_juste import circus
from kitty.tables.counters.vise_juste.circus import PLAN, STAKES, THROWS
from kitty.tables.feats import scoring
from kitty.tables.lead import rosette
from kitty.tables.page import BOOKLET, Page
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import figure
from kitty.ui import bends, theme
from kitty.ui.aim import ahead, bearing
from kitty.ui.layout import Foresight, Layout, Point, Press, Sprite, spread
from kitty.ui.lettering import Label, number
from kitty.ui.looks import Art, Look, Panel, disc, group
from kitty.ui.show import Show

NAME_POINTS, NAME_WIDTH, NAME_HEIGHT = 18, 130, 26
SMALLEST_HAND, SHORT_OF_THE_TARGET = 172, 110
JUGGLING, LEAP = bends.jump(10, 6), bends.somersault(50)
PAIRS_IN_A_COLUMN = 6
BALLS = 5


def _staker(state: State, index: int) -> Seat:
    """Of a counter in the handful."""
    return sorted((state.thrower, state.opponent))[index % 2]


def _juggled(lead: float, ball: Sprite, share: float) -> Sprite:
    turn = 2 * pi * (2.5 * share + lead)
    across, down = PLAN.step("ball")
    return ball._replace(x=ball.x + across * sin(turn), y=ball.y - down * sin(turn + pi / 2))


class ViseJusteTable(FlickingTable[ViseJuste, State]):
    page = Page(
        pieces=(pieces.counters(), pieces.FIGURINES),
        credit=BOOKLET,
        rules=(
            text(
                "Each player has twelve counters. The thrower's opponent stakes some, the thrower adds as many, and throws the whole handful at once."
            ),
            text(
                "If all of them, or an even number, stop in the target, the thrower keeps the lot. Otherwise the opponent does. Players take turns to throw, and the most counters at the end wins."
            ),
        ),
        rulings=(
            text(
                "The target is the circle between the two figurines, and a counter is in when its centre stops there. None in the target is a miss."
            ),
            text(
                "The stake is at most what the poorer player has. A bigger handful scatters more. The game ends early if a player has no counters."
            ),
            text("A moving target is set somewhere new for each throw."),
            text(
                "A head start moves three counters to your purse for each step; among three or four, one from each of the others."
            ),
        ),
        changes=(
            text(
                "Three or four may share the 24 counters. The thrower's opponent is the next player, and all throw as often."
            ),
        ),
    )
    feat = scoring(18)
    won_by = text("The most counters wins!")

    _is_bold = False
    """Whether the stakes beyond the usual ones have been asked for."""

    def grip_id(self, index: int) -> str:
        return "hand"

    def notice(self, before: State, sight: Sight[State], news: Sequence[Event]) -> None:
        self._is_bold = False

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        state = sight.view
        lay_scenery(layout, "big-top")
        layout.add("target", circus.TARGET, *self.point(state.target), 1)
        ring = PLAN.over("target", self.point(state.target))
        for name in ring.names("post/"):
            ring.lay(layout, name)
        self._lay_throws(layout, state)
        for seat in self.game.seats:
            self._lay_tower(layout, sight, seat)
        if state.stake:
            self._lay_handful(layout, sight)
        elif not sight.result:
            self._lay_stakes(layout, sight)

    def _lay_throws(self, layout: Layout, state: State) -> None:
        count = state.throws + self.game.throws_left(state)
        places = spread(count, THROWS.x, PLAN.step("throw")[0], THROWS.width - THROWS.height)
        board = Panel(
            places[-1] - places[0] + THROWS.height + 6, THROWS.height, theme.CREAM, THROWS.height, shadow=True
        )
        layout.add("throws", board, *THROWS.at, 1)
        for throw, x in enumerate(places):
            to_come = circus.throw(
                self.colour(throw % len(self.players)), min(PLAN["throw"].width, places[1] - places[0] - 2)
            )
            look = to_come if throw >= state.throws else PLAN.look("thrown")
            layout.add(f"throw/{throw}", look, x, THROWS.y, 2)

    def _coin(self, seat: Seat, width: float) -> Look:
        return animal_chip(self.players[seat], width)

    def _lay_tower(self, layout: Layout, sight: Sight[State], seat: Seat) -> None:
        """Whoever has the most counters stands highest."""
        state, tower = sight.view, circus.tower(seat, len(self.players))
        held = state.purses[seat] - state.stake * (seat in (state.thrower, state.opponent))
        drum = Art("vise-juste/drum", tower.width, self.colour(seat), shadow=True)
        score = number(held, tower.width * 0.1 + NAME_POINTS, self.colour(seat))
        layout.add(f"drum/{seat}", group(drum, (score, 0, tower.width * 0.09)), tower.x, tower.y, 3)
        name = Label(self.name(seat), NAME_POINTS, theme.WHITE, tower.width - NAME_POINTS, NAME_HEIGHT - 2)
        plate = group(
            Panel(min(NAME_WIDTH, tower.width - 4), NAME_HEIGHT, self.colour(seat), NAME_HEIGHT), name
        )
        layout.add(f"name/{seat}", plate, tower.x, tower.y + tower.width * 0.17 + NAME_HEIGHT, 4)
        for place in range(held):
            layout.add(
                f"purse/{seat}/{place}",
                circus.chip(self.colour(seat), tower.chip),
                *tower.level(place),
                5 + place * 0.1,
            )
        acrobat = figure(self.players[seat], seat, tower.chip * 1.1)
        y = tower.level(held - 1)[1] - acrobat.size[1] * 0.44
        layout.add(f"badge/{seat}", acrobat, tower.x, y, 9, seat=seat)
        if sight.standing.leader == seat:
            size = tower.chip * 0.62
            layout.add(
                "rosette",
                rosette(self.colour(seat), size),
                tower.x + size * 0.6,
                y + size * 1.1,
                theme.Z_PIECE,
            )

    def _lay_handful(self, layout: Layout, sight: Sight[State]) -> None:
        state = sight.view
        furthest = max(dist(piece[:2], HAND) for piece in handful(2 * state.stake))
        across = max(SMALLEST_HAND, 2 * (furthest + RADIUS / 2) * self.zoom)
        layout.add("hand", disc(across, theme.WHITE, self.colour(state.thrower), 6), *self.point(HAND), 3)
        for index, piece in enumerate(handful(2 * state.stake)):
            layout.add(
                self.disc_id(index),
                self._coin(_staker(state, index), 2 * RADIUS * self.zoom),
                *self.point(piece[:2]),
                theme.Z_PIECE,
            )
        if sight.seat == state.thrower:
            target, start = self.point(state.target), self.point(HAND)
            way, length = (
                bearing(start, target),
                round(dist(start, target) - across / 2 - SHORT_OF_THE_TARGET, -1),
            )
            middle = ahead(start, way, (across + length) / 2 + 6)
            layout.add(
                "way/arrow",
                circus.arrow(self.colour(state.thrower), length),
                *middle,
                2,
                angle=round(degrees(way)),
            )
            self.offer_flick(layout, 0, state, target, target)

    def foresee(self, layout: Layout, view: State, move: Move) -> Foresight:
        """The way of the middle of the handful."""
        run = glimpse((Disc(*HAND, velocity=velocity(*move[2:4])), *posts(view.target)), self.game.size)
        return Foresight(self.path(self.point(HAND), run, 0))

    def _lay_stakes(self, layout: Layout, sight: Sight[State]) -> None:
        state = sight.view
        seat, usual, highest = state.opponent, len(circus.HEAPS), state.highest_stake
        right = self.point(state.target)[0] - TARGET_RADIUS * self.zoom
        left = STAKES.x - STAKES.width / 2
        step, coin = PLAN.step("stake")[0], self._coin(seat, PLAN["coin"].width)
        places = spread(usual, (left + right) / 2, step, right - left - step)
        # Where the target has come too close for a row, the middle one makes way upwards.
        rise = sqrt(max(0, step**2 - (places[1] - places[0]) ** 2))
        for stake, x in enumerate(places[:highest], 1):
            PLAN.put(
                layout,
                "stake",
                circus.heap(stake, coin),
                f"stake/{stake}",
                (x, STAKES.y + rise * (stake % 2 - 0.7)),
            )
        bold = range(usual + 1, highest + 1)
        if self._is_bold:
            for stake, spot in zip(bold, PLAN.row("bold", len(bold)), strict=True):
                PLAN.put(layout, "bold", circus.bold(stake, self.colour(seat)), f"stake/{stake}", spot.at)
        elif bold and sight.moves:
            at = places[1], PLAN["more"].y + rise * 0.2
            PLAN.put(layout, "more", PLAN.look("more", self.colour(seat)), "stake/more", at)
            layout.offer(Press("stake/more", self._dare, glow=False, towards=tuple(sight.moves[usual:])))
        for move in sight.moves:
            if (id := f"stake/{move[1]}") in layout.sprites:
                layout.offer(Press(id, move, glow=move[1] <= usual))

    def _dare(self) -> None:
        self._is_bold = True

    def prompt(self, sight: Sight[State]) -> Text:
        return (
            text("Throw the handful into the target!")
            if sight.view.stake
            else text("How many counters shall we play for?")
        )

    def announce(self, show: Show, view: State, move: Move) -> None:
        if move[0] == "stake":
            show.pulse(f"stake/{move[1]}")
        super().announce(show, view, move)

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name == "staked":
            show.settle(*show.ids("stake/"), "hand")
            show.settle(*show.ids("badge/"), "rosette", seconds=0.6, wait=False)
            for index in range(2 * after.stake):
                seat = _staker(after, index)
                show.become(f"purse/{seat}/{before.purses[seat] - 1 - index // 2}", self.disc_id(index))
                show.settle(self.disc_id(index), seconds=0.4, sound="drop", wait=False)
                show.wait(min(0.1, 0.5 / after.stake))
        elif event.name == "thrown":
            for id in ("hand", *show.ids("way/")):
                show.remove(id, wait=False)
            playback = self.playback(show, thrown(event.args, before.target), is_wet=False)
            playback.toss()
            playback.play()
            if (result := self.game.result(after)) and result.winners == (event.seat,):
                playback.replay(playback.run.seconds / 2)
        elif event.name == "target-set":
            show.settle("target", *show.ids("post/"), seconds=0.7, sound="whoosh")
        elif event.name == "counted":
            self._count(show, event.args)
        else:
            show.settle(*show.ids("count/"), wait=False)
            show.settle(f"badge/{event.seat}", "rosette", seconds=0.5, wait=False)
            for index in range(2 * before.stake):
                place = f"purse/{event.seat}/{before.purses[event.seat] - before.stake + index}"
                show.become(self.disc_id(index), place)
                show.settle(place, seconds=0.45, sound="coin", wait=False)
                show.wait(min(0.09, 0.5 / before.stake))

    def _count(self, show: Show, counted: tuple[int, ...]) -> None:
        """Those in the target step out two by two, so that an odd one is seen to be alone."""
        show.wait(0.6)
        pairs = (len(counted) + 1) // 2
        frame, (across, down) = PLAN["pair"], PLAN.step("pair")
        rows = spread(min(pairs, PAIRS_IN_A_COLUMN), frame.y, down)
        columns = spread(-(-pairs // PAIRS_IN_A_COLUMN), frame.x, across)
        for place, index in enumerate(counted):
            column, row = divmod(place // 2, PAIRS_IN_A_COLUMN)
            spot: Point = columns[column] + (place % 2 - 0.5) * PLAN.step("count")[0], rows[row]
            if place % 2 == 0:
                show.put(
                    Sprite(f"count/pair/{place}", PLAN.look("pair"), columns[column], spot[1], PLAN.z("pair"))
                )
            show.speak(place + 1)
            show.change(self.disc_id(index), x=spot[0], y=spot[1], z=PLAN.z("pair") + 1)
            show.put(Sprite(f"count/{place}", PLAN.look("count", n=place + 1), *spot, PLAN.z("count")))
            show.wait(0.45 if len(counted) <= 8 else 0.2)
        if not counted:
            verdict = text("None in the target!")
        elif len(counted) % 2:
            verdict = plural("{n} counter: that's odd!", "{n} counters: that's odd!", len(counted))
        else:
            verdict = plural("{n} counter: that's even!", "{n} counters: that's even!", len(counted))
        finale.dance(show, show.ids("post/"), seconds=0.8)
        show.sound("good" if counted and len(counted) % 2 == 0 else "bad")
        show.say(verdict, 1.8)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """The winner juggles in the middle of the ring."""
        for seat in finale.winners(sight)[:1]:
            show.react(f"badge/{seat}", LEAP, 0.7)
            finale.spotlight(show, self.colour(seat), 0.8)
            juggler = figure(self.players[seat], seat, PLAN["juggler"].width)
            show.react(finale.reveal(show, juggler, PLAN["juggler"].at, 0.8), JUGGLING, 1.5, 1.2)
            finale.reveal(show, PLAN.look("cup"), PLAN["cup"].at, 0.9)
            for ball in range(BALLS):
                id = finale.reveal(show, self._coin(seat, PLAN["ball"].width), PLAN["ball"].at, 0.8)
                show.react(id, partial(_juggled, ball / BALLS), 2.9)
        finale.rain(show, PLAN.look("confetti"), delay=0.5)
        finale.dance(show, show.ids("post/"))
        finale.rouse(show)
        show.sound("drum")


TABLE = ViseJusteTable
