"""Kitty's run: beside the board, each card that a player wins is a step up their cat tree."""

from functools import partial

from kitty.core.game import Event, Move, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.board.kittys_run import RUN, KittysRun, State
from kitty.tables import finale, pack, pieces
from kitty.tables.board.counters import CountersTable, beside
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.seats import figure
from kitty.ui import bends, theme
from kitty.ui.layout import Layout, Point, spread
from kitty.ui.looks import Art, Look
from kitty.ui.show import Show
from kitty.ui.svg import mix


class KittysRunTable(CountersTable[KittysRun, State]):
    scenery = "knitting"
    plan = Plan("board/kittys-run")
    page = Page(
        pieces=(pieces.BOARD, pieces.counters(), pieces.cards()),
        credit=BOOKLET,
        rules=(
            text(
                "A counter steps one square forwards, backwards or diagonally. It captures by leaping in those directions, and leaps can be chained."
            ),
            text(
                "The capturer puts each victim back on any empty square and takes a card. The first to hold all eight ranks, in any suits, wins."
            ),
        ),
        rulings=(
            text("Counters never go sideways, and are never crowned. Capturing is a choice."),
            text(
                "Victims go back when the chain is over, one at a time. Each earns one card of a missing rank."
            ),
            text("A player with no move passes. After 150 moves each, more cards wins."),
        ),
        variants={
            "length/short": text("In a short game, four cards win."),
        },
    )
    won_by = text("All the places are filled!")
    praises = (("captured", lambda n: plural("You made {n} capture!", "You made {n} captures!", n)),)

    def lay_board(self, layout: Layout, state: State) -> None:
        self.plan.lay(layout, "board")

    def lay_player(self, layout: Layout, sight: Sight[State], seat: Seat, side: int, at: Point) -> None:
        self.badge(layout, sight, seat, *at, width=self.plan["badge"].width)

    def lay_panel(self, layout: Layout, sight: Sight[State], side: int) -> None:
        self.lay_players(layout, sight, side)
        run, goal, ink = sight.view.runs[side], self.game.goal, self.colour(side)
        plan = beside(self.plan, "side", side)
        plan.put(
            layout,
            "side",
            partial(Art, f"kittys-run/tree-{goal}", tint=mix(ink, theme.WHITE, 0.2)),
            f"tree/{side}",
        )

        def at_step(nth: int) -> Plan:
            return self.plan.over("step/0", plan[f"step/{nth}"].at, owner=side)

        for nth in range(len(run) + 1, goal):
            plan.copy(layout, "cushion", nth, at_step(nth)["cushion"].at, mix(ink, theme.WHITE, 0.35))
        for nth, card in enumerate(run):
            pack.lay_card(layout, card, *plan[f"step/{nth}"].at, width=plan[f"step/{nth}"].width)
        plan.put(layout, "cup", plan.look("cup"), at=plan[f"step/{goal}"].at)
        plan.lay(layout, "pompom")
        climber = at_step(min(len(run), goal))["climber/at-the-cup" if len(run) >= goal else "climber"]
        plan.put(layout, "climber", partial(figure, self.players[side], side), at=climber.at)
        plan.lay(layout, "basket")

    def taken(self, side: int) -> Look:
        return self.piece(side)

    def off_board(self, side: int, before_it: int) -> Point:
        places = self.plan.names("victim/")
        row, column = divmod(before_it, len(places))
        return beside(self.plan, "side", 1 - side).cell(places[column], row).at

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        super().lay(layout, sight)
        offered = [move[1] for move in sight.moves if move[0] == "take"]
        if not offered:
            return
        rows = [offered[start : start + RUN // 2] for start in range(0, len(offered), RUN // 2)]
        plan = self.plan
        (across, down), (width, height) = plan.step("offered"), plan["shelf"].size
        plan.put(
            layout,
            "shelf",
            pack.mat(width + (len(rows[0]) - 1) * across, height + (len(rows) - 1) * down, 30),
        )
        for row, y in zip(rows, spread(len(rows), self.grid.y, down), strict=True):
            for card, x in zip(row, spread(len(row), self.grid.x, across), strict=True):
                pack.lay_card(layout, card, x, y, plan.z("offered"), plan["offered"].width)

    def offer(self, layout: Layout, state: State, move: Move) -> None:
        if move[0] == "take":
            layout.press(pack.card_id(move[1]), move)
        else:
            super().offer(layout, state, move)

    def prompt(self, sight: Sight[State]) -> Text:
        if sight.view.card_due:
            return text("Choose your card!")
        return (
            text("Put the captured piece on an empty square.")
            if sight.view.victims
            else super().prompt(sight)
        )

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        if event.name == "took":
            id = pack.card_id(event.args[0])
            pack.fly(show, id, (self.grid.x, self.grid.y), self.plan["offered"].width, "deal", 0.5)
            show.sound("good")
            show.hop(f"climber/{event.seat}", [show.final[f"climber/{event.seat}"].at], 0.4, 40)
        super().perform(show, event, before, after)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        for seat in finale.winners(sight):
            finale.dance(show, map(pack.card_id, sight.view.runs[seat]), bends.somersault(30), 0.8)
            show.react(f"climber/{seat}", bends.jump(36, 4), 2.0)
        self.honour(show, sight, delay=0.9)
        show.sound("meow", delay=1)
        finale.rain(show, *self.bits, count=12)


TABLE = KittysRunTable
