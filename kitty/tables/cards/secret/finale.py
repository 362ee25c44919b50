"""The ending of Kitty's secret: the winning call acted out large, and then the cup."""

from collections.abc import Sequence

from kitty.core.game import Seat, Sight
from kitty.core.setup import Player
from kitty.games.cards.secret import Secret
from kitty.games.cards.secret_state import HAND, View
from kitty.tables import finale
from kitty.tables.cards.secret.controls import AROUND, making
from kitty.tables.cards.secret.verdict import signallers, suspect
from kitty.tables.cast.puppets import Figurine, Head
from kitty.tables.pack import face
from kitty.tables.seats import colour_of
from kitty.ui.bends import jump, wiggle
from kitty.ui.layout import Sprite, spread
from kitty.ui.looks import Art, Look
from kitty.ui.show import Show

X, Y = finale.CENTRE
FACE, CARD, APART, FIGURE = 164, 104, 176, 186
CARDS, SIGN, SHOUT, CHEER = 0.15, 0.55, 0.95, 1.65
"""When each part of the story comes."""


def _at(show: Show, delay: float, sprite: Sprite) -> None:
    show.time += delay
    show.put(sprite)
    show.time -= delay


def _head(show: Show, delay: float, seat: Seat, look: Look, x: float) -> str:
    _at(show, delay, Sprite(id := f"finale/act/head/{seat}", look, x, Y - 62, finale.Z_HERO + 0.2))
    return id


def _act(show: Show, game: Secret, players: Sequence[Player], sight: Sight[View]) -> None:
    """The four cards, the sign if it was really made, and the shout."""
    call, signalled = sight.view.shown.call, signallers(game, sight)
    assert call is not None
    holder, mate = suspect(game, call, signalled), game.partner(call.caller)
    left, right = spread(2, X, APART)
    for seat, x in ((mate, left), (call.caller, right)):
        shoulders = Art("secret/shoulders", FACE * AROUND, colour_of(players[seat]))
        _at(show, CARDS, Sprite(f"finale/act/body/{seat}", shoulders, x, Y - 62, finale.Z_HERO))
        _head(show, CARDS, seat, Head(FACE, players[seat], role=seat), x)
    for nth, tilt in enumerate(spread(HAND, 0, 8)):
        look, at = face(call.hands[holder][nth], CARD), (X + tilt * 9.8, Y + 96 + tilt * tilt / 30)
        card = Sprite(f"finale/act/card/{nth}", look, *at, finale.Z_HERO + 1 + nth / 10, angle=tilt)
        _at(show, CARDS + 0.05 * nth, card)
    show.sound("flip", delay=CARDS)
    if holder == mate and mate in signalled:
        sign = making(players[mate], call.signs[call.team], FACE * AROUND)
        show.react(_head(show, SIGN, mate, sign, left), jump(10, 2), 0.5, SIGN)
    cry = Art("secret/megaphone", 170) if holder == mate else Art("signs/stop", 130)
    shout = Sprite("finale/act/shout", finale.cut_out(cry), right + 104, Y - 20, finale.Z_HERO + 2)
    _at(show, SHOUT, shout)
    show.react(shout.id, wiggle(8), 0.6, SHOUT)
    show.sound("slap", delay=SHOUT)
    show.time += CHEER
    for id in show.ids("finale/act/"):
        show.animate(id, lambda _: None, 0)
    show.time -= CHEER


def celebrate(show: Show, game: Secret, players: Sequence[Player], sight: Sight[View]) -> None:
    """A game that was won by the others' mistake has no story to tell."""
    if not (seats := finale.winners(sight)):
        return
    call = sight.view.shown.call
    has_story = call is not None and call.right and call.caller in seats
    start = CHEER if has_story else SIGN
    finale.spotlight(show, colour_of(players[seats[0]]), CARDS if has_story else start)
    if has_story:
        _act(show, game, players, sight)
    width = min(FIGURE, 520 / len(seats))
    for seat, x in zip(seats, spread(len(seats), X, width * 0.94, 320), strict=True):
        figurine = Figurine(width, players[seat], colour_of(players[seat]), role=seat)
        _at(show, start, Sprite(id := f"finale/winner/{seat}", figurine, x, Y + 28, finale.Z_HERO))
        show.react(id, jump(16, 2), 0.9, start)
    finale.reveal(show, Art("prizes/cup", 124), (X, Y - 140), start, z=finale.Z_HERO + 1)
    finale.rain(
        show, Art("scenery/parts/leaf", 36, "#4FA768"), Art("friends/apple", 40), count=14, delay=start - SIGN
    )
