"""Corsican war: an island, and a dinghy for each player with a pile to turn and a paw to slap with."""

from functools import partial

import pygame

from kitty.core.cards import PACK
from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.cards.corsican_war import FLIP, SLAP, CorsicanWar, View
from kitty.tables import finale, pieces
from kitty.tables.cards.bunting import lay_bunting
from kitty.tables.cards.bust import bust
from kitty.tables.feats import Feat, gains
from kitty.tables.pack import (
    card_id,
    deal,
    face,
    fly,
    lay_card,
    lay_pile,
    slot,
    sweep,
)
from kitty.tables.page import BOOKLET, Page
from kitty.tables.plan import Plan
from kitty.tables.props import BITS
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import portrait
from kitty.tables.table import Table
from kitty.ui import theme
from kitty.ui.bends import jump, now_and_then
from kitty.ui.keys import key_label
from kitty.ui.layout import Layout, Point, Press, Sprite
from kitty.ui.lettering import Label
from kitty.ui.looks import Look, Panel, group
from kitty.ui.particles import puff
from kitty.ui.show import Show

PLAN = Plan("cards/corsican-war")
CENTRE = PLAN["centre"].at
KEY, ASIDE = 23, 80
"""The size of a key's letter, and the degrees at which forfeited cards lie."""
# By place on the keyboard, near each player's corner of the screen: the key to turn, and the key to slap.
LOW_LEFT, HIGH_LEFT = (pygame.KSCAN_Z, pygame.KSCAN_X), (pygame.KSCAN_Q, pygame.KSCAN_W)
LOW_RIGHT, HIGH_RIGHT = (pygame.KSCAN_B, pygame.KSCAN_N), (pygame.KSCAN_O, pygame.KSCAN_P)
KEYS = {
    2: ((pygame.KSCAN_A, pygame.KSCAN_S), (pygame.KSCAN_K, pygame.KSCAN_L)),
    3: (LOW_LEFT, HIGH_LEFT, HIGH_RIGHT),
    4: (LOW_LEFT, HIGH_LEFT, HIGH_RIGHT, LOW_RIGHT),
}
UNDER_RAFTS = {2: (), 3: ("palm", "big-fish"), 4: ("palm", "big-fish", "other-palm", "whale")}
SHOWING = 6
TILTS = (-7, 5, -2, 8, -5, 2)


def _key_cap(scancode: int) -> Look:
    return PLAN.look("key/flip", key=lambda width: Label(key_label(scancode), KEY, width=width))


class CorsicanWarTable(Table[CorsicanWar, View]):
    page = Page(
        pieces=(pieces.cards(),),
        credit=BOOKLET,
        rules=(
            text("All the cards are dealt face down. In turn, players flip one onto the central pile."),
            text(
                "An ace, king, queen or jack challenges the next player to flip one of those within 4, 3, 2 or 1 cards. If they do, the challenge passes on. If not, the challenger takes the pile."
            ),
            text(
                "When the top two cards have the same rank, the first to slap takes the pile, even a player with no cards. Winning all the cards wins."
            ),
            text(
                "Each person has a key to flip and a key to slap, shown in their corner. The mouse and a touch screen work too."
            ),
        ),
        rulings=(
            text(
                "Players without cards are skipped, and running out during a challenge fails it. Cards that are won are shuffled."
            ),
            text(
                "After a pair, play waits a second and a half, and a slap beats a challenge. The pair can be slapped until it is covered. A slap with no pair costs a card, and no more slaps until the pile is taken."
            ),
            text(
                "A challenge made with a last card is played out. If only one player has cards, and no pair or challenge is open, that player wins. If nobody has, the last to flip a card does."
            ),
        ),
    )
    won_by = text("All the cards are in one pile!")
    praises = (
        (
            "slapped",
            lambda n: plural("You were the quickest {n} time!", "You were the quickest {n} times!", n),
        ),
        ("won", lambda n: plural("You won the cards {n} time!", "You won the cards {n} times!", n)),
    )
    feat = Feat(text("Be the quickest {n} times.", n=3), gains("slapped", 3))

    @property
    def _people(self) -> list[Seat]:
        return [seat for seat in self.game.seats if self.players[seat].is_human]

    @property
    def _corners(self) -> tuple[Point, ...]:
        """Turned so that two people sit on opposite sides."""
        corners, people = (
            tuple(PLAN[name].at for name in PLAN.names(f"corners/{len(self.players)}/")),
            self._people,
        )
        turns = [corners[nth:] + corners[:nth] for nth in range(len(corners))]
        return next(turn for turn in turns if len(people) != 2 or turn[people[0]][0] < turn[people[1]][0])

    def _keys(self, seat: Seat) -> tuple[int, int]:
        people = self._people
        return KEYS[2][people.index(seat)] if len(people) <= 2 else KEYS[len(self.players)][seat]

    def _raft(self, seat: Seat) -> Plan:
        return PLAN.over("corner", self._corners[seat], owner=seat)

    def _pile(self, seat: Seat) -> Point:
        return self._raft(seat)["pile"].at

    def lay(self, layout: Layout, sight: Sight[View]) -> None:
        view, shown = sight.view, sight.view.shown
        lay_scenery(layout, "island", leave_out=UNDER_RAFTS[len(self.players)])
        lay_bunting(
            layout,
            self.players,
            view.sizes,
            len(PACK),
            PLAN["bunting/two" if len(self.players) == 2 else "bunting/more"],
        )
        # Left and right by turns, so that the top two can always be compared.
        sides = PLAN.row("centre", 2)
        for nth, side in enumerate(sides):
            PLAN.put(layout, "centre", slot, f"place/{nth}", side.at)
        for seat in self.game.seats:
            self._lay_corner(layout, sight, seat)
        if view.forfeits:
            layout.add("forfeits", face(None, sides[0].width), *CENTRE, 5, angle=ASIDE)
        for place, card in list(enumerate(shown.centre))[-SHOWING:]:
            x, y, width, _ = sides[place % 2]
            lay_card(layout, card, x, y, theme.Z_PIECE + place, width, TILTS[place % len(TILTS)])
        if shown.challenger is not None and shown.taker is None:
            self._lay_challenge(layout, view)
        if len(self._people) == 1 and not sight.result:
            layout.offer(Press(PLAN.lay(layout, "middle"), SLAP, glow=False, seat=self._people[0]))

    def _lay_challenge(self, layout: Layout, view: View) -> None:
        """The cards that are still owed, on their way from their owner to the pile."""
        shown, (x, y, width, height) = view.shown, PLAN["challenge"]
        more, tint = PLAN.step("chance")[0] * shown.chances, self.colour(shown.seat)
        left, right = (PLAN.over("challenge", (x + side * more / 2, y)) for side in (-1, 1))
        debtor = portrait(self.players[shown.seat], shown.seat, left["debtor"].width), left["debtor"].x - x, 0
        PLAN.put(
            layout,
            "challenge",
            group(Panel(width + more, height, theme.CREAM, height, tint, shadow=True), debtor),
        )
        for index in range(shown.chances):
            loop = now_and_then(jump(9), 2, troupe="owed")
            left.put(
                layout, "chance", partial(face, None), f"chance/{index}", left.cell("chance", index).at, loop
            )
        right.put(layout, "onto", right.look("onto", tint), "challenge/onto")

    def _lay_corner(self, layout: Layout, sight: Sight[View], seat: Seat) -> None:
        own, shown = self._raft(seat), sight.view.shown
        has_turn = seat == shown.seat and shown.taker is None
        own.lay(layout, "corner", self.colour(seat))
        self.badge_at(layout, sight, seat, own["badge"])
        top = lay_pile(layout, f"pile/{seat}", sight.view.sizes[seat], *own["pile"].at, own["pile"].width)
        own.put(layout, "pad", own.look("locked" if seat in shown.locked else "pad", self.colour(seat)))
        if self.players[seat].is_human and not sight.result:
            flip_key, slap_key = self._keys(seat)
            own.put(layout, "key/flip", _key_cap(flip_key), f"key/{seat}/flip")
            own.put(layout, "key/slap", _key_cap(slap_key), f"key/{seat}/slap")
            layout.offer(Press(f"pad/{seat}", SLAP, glow=False, key=slap_key, seat=seat, is_reflex=True))
            if top:
                layout.offer(Press(top, FLIP, glow=has_turn, key=flip_key, seat=seat))

    def prompt(self, sight: Sight[View]) -> Text:
        shown = sight.view.shown
        if shown.taker is not None:
            return text("{name} takes the pile!", name=self.name(shown.taker))
        if shown.challenger is not None and shown.chances:
            return plural(
                "{n} try to find an ace or a picture!",
                "{n} tries to find an ace or a picture!",
                shown.chances,
            )
        return text("Flip a card. Slap two the same!")

    def perform(self, show: Show, event: Event, before: View, after: View) -> None:
        match event.name:
            case "dealt":
                deal(
                    show, [id for id in show.final if id.startswith("pile/") and id[-1] in "p0123456"], CENTRE
                )
            case "flipped":
                fly(show, card_id(event.args[0]), self._pile(event.seat), PLAN["pile"].width, seconds=0.2)
            case "slapped" | "missed":
                self._slap(show, event.seat, event.name == "slapped")
            case "won":
                show.sound("good")
                show.pulse(f"badge/{event.seat}")
            case "collected":
                sweep(show, show.ids("card/") + show.ids("forfeits"), self._pile(event.seat))

    def _slap(self, show: Show, seat: Seat, is_right: bool) -> None:
        own, id = self._raft(seat), f"slap/{seat}"
        show.put(Sprite(id, own.look("slap", self.colour(seat)), *own["slap"].at, own.z("slap")))
        show.sound("slap")
        show.change(id, 0.09, x=CENTRE[0], y=CENTRE[1])
        show.sound("good" if is_right else "nope", delay=0.1)
        show.stir(puff(CENTRE, "#F6E2B8", PLAN["slap"].width, 9))
        finale.rouse(show, 0)
        if is_right:
            show.wait(0.6)
        else:
            show.wobble(id, 0.3)

    def finale(self, show: Show, sight: Sight[View]) -> None:
        """The winner rides a whale."""
        finale.feature(
            show,
            sight,
            self.players,
            lambda seat: PLAN.look("hero", rider=partial(bust, self.players[seat], seat)),
            0.4,
        )
        finale.reveal(show, PLAN.look("sea"), finale.CENTRE, 0.4, z=finale.Z - 0.5)
        finale.rouse(show)
        show.sound("splash", delay=0.6)
        finale.rise(show, BITS["bubbles"])


TABLE = CorsicanWarTable
