"""What a player of Kitty's secret can touch: their hand, the signs and the calls."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from kitty.core.game import Move, Seat, Sight
from kitty.core.setup import Player
from kitty.core.text import Text, text
from kitty.games.cards.secret import DONE, KITTY, Secret
from kitty.games.cards.secret_state import GESTURES, HAND, View, has_four
from kitty.tables.cards.bust import bust
from kitty.tables.cards.secret.calls import call_at, counter_button, kitty_button
from kitty.tables.cards.secret.hand import lay_hand, meter, spot_of
from kitty.tables.cast.puppets import Still
from kitty.tables.cast.signs import Signing
from kitty.tables.pack import card_id
from kitty.tables.scenery import place
from kitty.tables.seats import colour_of
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, Press, Spot, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Look, Panel, disc, group
from kitty.ui.svg import mix

TRAY, ROW, SWAP, SIGN, FINISH = (
    place("tree-house", name) for name in ("tray", "row", "swap", "sign", "done")
)
RACK, STOCK = (place("tree-house", name) for name in ("rack", "stock"))
DECOYS, FACES = (place("tree-house", name) for name in ("decoys", "faces"))
ROW_XS = spread(HAND, ROW.x, ROW.width / HAND)
SIGN_XS = spread(len(GESTURES), 816, 144)
GESTURE_NAMES = {
    "wink": text("Wink"),
    "scratch": text("Scratch an ear"),
    "yawn": text("Yawn"),
    "tongue": text("Stick out your tongue"),
    "wave": text("Wave"),
    "kiss": text("Blow a kiss"),
}
TINTS = dict(zip(GESTURES, ("#FFE28A", "#A5DC9A", "#B3A6EE", "#9AD2F5", "#FFBE8A", "#84D6CC"), strict=True))
AROUND = 1.4
"""A sign's picture is so many times as wide as the head in it."""


def making(player: Player, gesture: str, width: float) -> Look:
    return Still(Signing(width, player, gesture, colour_of(player)))


def signing(player: Player, gesture: str, width: float) -> Look:
    """With shoulders, for where the animal is not at its seat."""
    return group(Art("secret/shoulders", width, colour_of(player)), making(player, gesture, width))


def done_sign(game: Secret, size: float) -> Look:
    """Live, it asks for new cards. In turns, it only passes."""
    icon = Art("icons/again" if game.real_time else "icons/check", size * 0.62, theme.WHITE)
    return group(disc(size, theme.GREEN, theme.WHITE, 3), icon)


class Controls:
    """One seat's. The decoy faces are folded behind a button."""

    def __init__(
        self,
        layout: Layout,
        game: Secret,
        players: Sequence[Player],
        sight: Sight[View],
        unfolded: str | None,
        unfold: Callable[[str | None], None],
    ) -> None:
        assert sight.seat is not None
        self._layout, self._game, self._sight, self._seat = layout, game, sight, sight.seat
        self._unfolded, self._unfold = unfolded, unfold
        self._players, self._ink = players, colour_of(players[sight.seat])

    def lay(self) -> None:
        view = self._sight.view
        spot = TRAY if view.sign is None else RACK
        tray = Panel(spot.width, spot.height, mix(self._ink, theme.WHITE, 0.68), 30, self._ink, 5)
        self._layout.add("tray", tray, *spot.at, 1)
        if view.sign is None:
            self._lay_choice()
            return
        lay_hand(self._layout, view.hand, self._ink)
        self._lay_swaps()
        self._lay_sign(view.sign)
        self._lay_calls(view.sign)
        self._lay_decoys(view.sign)
        self._lay_done()

    def _add(self, move: Move, look: Look, at: Point, name: Text, glow: bool = False, z: float = 130) -> None:
        is_offered = move in self._sight.moves
        id = self._layout.add(
            "/".join(map(str, ("do", *move))), look, *at, z, alpha=1 if is_offered else 0.45
        )
        if is_offered:
            self._layout.offer(Press(id, move, glow, name=name))

    def _fold(
        self, name: str, look: Look, at: Point, holds: Iterable[Move], covers: Iterable[Move] = ()
    ) -> bool:
        """A button that shows or puts away those for these moves. Gives whether they show."""
        offered = tuple(move for move in holds if move in self._sight.moves)
        is_open = bool(offered) and self._unfolded == name
        id = self._layout.add(f"fold/{name}", look, *at, 130, alpha=1 if offered else 0.45)
        if offered:
            action = partial(self._unfold, None if is_open else name)
            towards = tuple(covers) if is_open else offered
            self._layout.offer(Press(id, action, glow=False, towards=towards, once=True))
        return is_open

    def _sheet(self, name: str, spot: Spot) -> None:
        look = Panel(spot.width, spot.height, mix(self._ink, theme.WHITE, 0.68), 26, self._ink, 4, True)
        self._layout.add(f"sheet/{name}", look, *spot.at, 150)

    def _tile(self, gesture: str, size: float) -> Look:
        picture = signing(self._players[self._seat], gesture, size - 6)
        return group(Panel(size, size, TINTS[gesture], size / 5, shadow=True), (picture, 0, 3))

    def _lay_choice(self) -> None:
        self._layout.add("plotting", _plotting(self._game, self._players, self._seat), 188, TRAY.y, 2)
        for gesture, x in zip(GESTURES, SIGN_XS, strict=True):
            self._add(("sign", gesture), self._tile(gesture, 126), (x, TRAY.y), GESTURE_NAMES[gesture], True)

    def _lay_swaps(self) -> None:
        view, swaps = self._sight.view, [move for move in self._sight.moves if move[0] == "swap"]
        if swaps:
            self._layout.add("swap", Art("secret/swap", SWAP.width, self._ink, shadow=True), *SWAP.at, 45)
        for move in swaps:
            _, mine, theirs = move
            self._layout.drag(card_id(theirs), spot_of(view.hand, mine), move)
            there = Spot(ROW_XS[view.shown.row.index(theirs)], ROW.y, ROW.width / HAND - 4, ROW.height + 12)
            self._layout.drag(card_id(mine), there, move)

    def _lay_sign(self, sign: str) -> None:
        """It dozes until the hand has four alike, and works all the same."""
        is_due = has_four(self._sight.view.hand)
        width, height = (SIGN.width, SIGN.height) if is_due else (SIGN.width - 16, SIGN.height - 16)
        look = group(
            Panel(
                width, height, TINTS[sign] if is_due else theme.CREAM, 24, self._ink, 5 if is_due else 3, True
            ),
            (signing(self._players[self._seat], sign, height - 12), 0, 3),
            *[Panel(width - 8, height - 8, theme.CREAM + "40", 20)] * (not is_due),
        )
        self._add(("gesture", sign), look, SIGN.at, GESTURE_NAMES[sign], is_due)

    def _lay_decoys(self, sign: str) -> None:
        decoys = [gesture for gesture in GESTURES if gesture != sign]
        picture = Art("icons/cross", 40, self._ink) if self._unfolded == "decoys" else Art("secret/masks", 50)
        look = group(disc(DECOYS.width, theme.CREAM, shadow=True), picture)
        if not self._fold("decoys", look, DECOYS.at, (("gesture", each) for each in decoys), self._calls()):
            return
        self._sheet("decoys", FACES)
        hooks = [(x, FACES.y + y) for count, y in ((3, -49), (2, 49)) for x in spread(count, FACES.x, 98)]
        for gesture, at in zip(decoys, hooks, strict=True):
            self._add(("gesture", gesture), self._tile(gesture, 86), at, GESTURE_NAMES[gesture], z=151)

    def _calls(self) -> list[Move]:
        """One for each team."""
        own = self._game.side_of(self._seat)
        return [KITTY if team == own else ("counter", team) for team in self._game.teams]

    def _lay_calls(self, sign: str) -> None:
        game = self._game
        for team, move in enumerate(self._calls()):
            if self._unfolded and FACES.holds(call_at(game, team)):
                continue
            if move == KITTY:
                cue = signing(self._players[game.partner(self._seat)], sign, 88)
                look, name = kitty_button(game, self._players, team, cue), text("Kitty!")
            else:
                look, name = counter_button(game, self._players, team), text("Counter-Kitty!")
            self._add(move, look, call_at(game, team), name)

    def _lay_done(self) -> None:
        """Live, the stock itself asks for new cards, and then rests until the others are done too."""
        game = self._game
        if not game.real_time:
            plate = Panel(FINISH.width, FINISH.height, theme.CREAM, 26, shadow=True)
            self._add(DONE, group(plate, done_sign(game, 76)), FINISH.at, text("No sign"))
        elif DONE in self._sight.moves:
            look = group(Panel(STOCK.width, STOCK.height, None), done_sign(game, 50))
            self._add(DONE, look, STOCK.at, text("I'm done"))


def _plotting(game: Secret, players: Sequence[Player], seat: Seat) -> Look:
    """Two partners with one thought: which sign for four alike?"""
    ink = colour_of(players[seat])
    pair = [
        (bust(players[each], each, 84), x, 22.0) for each, x in ((seat, -102.0), (game.partner(seat), 0.0))
    ]
    thought = group(disc(52, theme.WHITE), number("?", 40, ink))
    return group(Panel(300, 150, None), *pair, (thought, -51, -52), (meter("K", HAND, ink), 104, 0))
