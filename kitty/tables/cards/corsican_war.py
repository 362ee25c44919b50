"""Corsican war: an island, and a dinghy for each player with a pile to turn and a paw to slap with."""

import pygame

from kitty.core.cards import PACK
from kitty.core.game import Event, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.cards.corsican_war import FLIP, SLAP, CorsicanWar, View
from kitty.tables import finale
from kitty.tables.cards.bunting import lay_bunting
from kitty.tables.cards.bust import bust
from kitty.tables.feats import Feat, gains
from kitty.tables.pack import (
    TALL,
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
from kitty.tables.scenery import lay_scenery
from kitty.tables.seats import portrait
from kitty.tables.table import Table
from kitty.ui import theme
from kitty.ui.bends import jump, now_and_then
from kitty.ui.keys import key_label
from kitty.ui.layout import Layout, Point, Press, Spot, Sprite
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Look, Panel, disc, group
from kitty.ui.particles import puff
from kitty.ui.show import Show

CENTRE = (640, 428)
BUNTING, SHORT_BUNTING, CHALLENGE_Y = Spot(640, 110, 960, 0), Spot(640, 110, 600, 0), 604
BIG_CARD, APART = 156, 86
CORNERS: dict[int, tuple[Point, ...]] = {
    2: ((190, 404), (1090, 404)),
    3: ((190, 560), (190, 250), (1090, 404)),
    4: ((190, 560), (190, 250), (1090, 250), (1090, 560)),
}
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


def _reminder(tint: str) -> Look:
    """Two alike: slap."""
    return group(
        Panel(250, 92, radius=30, shadow=True),
        (face("8H", 50), -82, 0),
        (face("8S", 50), -28, 0),
        (Art("signs/arrow", 32, theme.INK), 22, 0),
        (group(disc(70, tint), Art("paw-print", 46, theme.WHITE)), 80, 0),
    )


def _key_cap(scancode: int) -> Look:
    return group(Panel(38, 38, theme.WHITE, 10, theme.INK, 2), Label(key_label(scancode), 23, width=32))


class CorsicanWarTable(Table[CorsicanWar, View]):
    page = Page(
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
        corners, people = CORNERS[len(self.players)], self._people
        turns = [corners[nth:] + corners[:nth] for nth in range(len(corners))]
        return next(turn for turn in turns if len(people) != 2 or turn[people[0]][0] < turn[people[1]][0])

    def _keys(self, seat: Seat) -> tuple[int, int]:
        people = self._people
        return KEYS[2][people.index(seat)] if len(people) <= 2 else KEYS[len(self.players)][seat]

    def _pile(self, seat: Seat) -> Point:
        x, y = self._corners[seat]
        return x - 70, y + 28

    def lay(self, layout: Layout, sight: Sight[View]) -> None:
        view, shown = sight.view, sight.view.shown
        lay_scenery(layout, "island", leave_out=UNDER_RAFTS[len(self.players)])
        layout.add(
            "reminder", _reminder(self.colour(self._people[0] if self._people else 0)), CENTRE[0], 254, 1
        )
        lay_bunting(
            layout, self.players, view.sizes, len(PACK), BUNTING if len(self.players) == 2 else SHORT_BUNTING
        )
        for side in (-1, 1):
            layout.add(f"place/{side}", slot(BIG_CARD), CENTRE[0] + side * APART, CENTRE[1], 1)
        for seat in self.game.seats:
            self._lay_corner(layout, sight, seat)
        if view.forfeits:
            layout.add("forfeits", face(None, BIG_CARD), *CENTRE, 5, angle=80)
        for place, card in list(enumerate(shown.centre))[-SHOWING:]:
            # Left and right by turns, so that the top two can always be compared.
            x = CENTRE[0] + (APART if place % 2 else -APART)
            lay_card(layout, card, x, CENTRE[1], 10 + place, BIG_CARD, TILTS[place % len(TILTS)])
        if shown.challenger is not None and shown.taker is None:
            self._lay_challenge(layout, view)
        if len(self._people) == 1 and not sight.result:
            layout.add("middle", Panel(2 * APART + BIG_CARD, BIG_CARD * TALL, None), *CENTRE, 60)
            layout.offer(Press("middle", SLAP, glow=False, seat=self._people[0]))

    def _lay_challenge(self, layout: Layout, view: View) -> None:
        """The cards that are still owed, on their way from their owner to the pile."""
        shown = view.shown
        width, tint = 190 + 50 * shown.chances, self.colour(shown.seat)
        left = CENTRE[0] - width / 2
        debtor = portrait(self.players[shown.seat], shown.seat, 72), 46 - width / 2, 0
        plate = Panel(width, 92, theme.CREAM, 46, tint, 4, shadow=True)
        layout.add("challenge", group(plate, debtor), CENTRE[0], CHALLENGE_Y, 89)
        for index in range(shown.chances):
            x, loop = left + 118 + 50 * index, now_and_then(jump(12), 2, troupe="owed")
            layout.add(f"chance/{index}", face(None, 52), x, CHALLENGE_Y, 90 + index, angle=8, loop=loop)
        onto = Art("corsican-war/onto", 56, tint)
        layout.add("challenge/onto", onto, left + width - 62, CHALLENGE_Y - 2, 95)

    def _lay_corner(self, layout: Layout, sight: Sight[View], seat: Seat) -> None:
        (x, y), shown = self._corners[seat], sight.view.shown
        has_turn = seat == shown.seat and shown.taker is None
        layout.add(f"corner/{seat}", Art("corsican-war/raft", 336, self.colour(seat)), x, y)
        self.badge(layout, sight, seat, x, y - 84, width=250)
        top = lay_pile(layout, f"pile/{seat}", sight.view.sizes[seat], *self._pile(seat), 92)
        is_locked = seat in shown.locked
        sign = Art("icons/lock", 70, theme.WHITE) if is_locked else Art("paw-print", 78, theme.WHITE)
        pad = group(disc(116, theme.GREY if is_locked else self.colour(seat), shadow=True), sign)
        layout.add(f"pad/{seat}", pad, x + 68, y + 28, 5)
        if self.players[seat].is_human and not sight.result:
            flip_key, slap_key = self._keys(seat)
            layout.add(f"key/{seat}/flip", _key_cap(flip_key), x - 114, y + 82, 110)
            layout.add(f"key/{seat}/slap", _key_cap(slap_key), x + 112, y + 82, 110)
            layout.offer(Press(f"pad/{seat}", SLAP, glow=False, key=slap_key, seat=seat))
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
                fly(show, card_id(event.args[0]), self._pile(event.seat), 104, seconds=0.2)
            case "slapped" | "missed":
                self._slap(show, event.seat, event.name == "slapped")
            case "won":
                show.sound("good")
                show.pulse(f"badge/{event.seat}")
            case "collected":
                sweep(show, show.ids("card/") + show.ids("forfeits"), self._pile(event.seat))

    def _slap(self, show: Show, seat: Seat, is_right: bool) -> None:
        x, y = self._corners[seat]
        id = f"slap/{seat}"
        paw = group(disc(190, theme.WHITE + "D0"), Art("paw-print", 150, self.colour(seat)))
        show.put(Sprite(id, paw, x + 80, y + 30, 150))
        show.sound("slap")
        show.change(id, 0.09, x=CENTRE[0], y=CENTRE[1])
        show.sound("good" if is_right else "nope", delay=0.1)
        show.stir(puff(CENTRE, "#F6E2B8", 170, 12))
        finale.rouse(show, 0)
        if is_right:
            show.wait(0.6)
        else:
            show.wobble(id, 0.3)

    def finale(self, show: Show, sight: Sight[View]) -> None:
        """The winner rides a whale."""
        whale, sea = Art("friends/whale", 250, mirror=True), Art("corsican-war/sea", 398)
        finale.feature(
            show,
            sight,
            self.players,
            lambda seat: group((bust(self.players[seat], seat, 130), -4, -60), (whale, 0, 30)),
            0.4,
        )
        finale.reveal(show, sea, finale.CENTRE, 0.4, z=finale.Z - 0.5)
        finale.rouse(show)
        show.sound("splash", delay=0.6)
        finale.rise(show, disc(34, theme.WHITE + "50", theme.WHITE, 3))


TABLE = CorsicanWarTable
