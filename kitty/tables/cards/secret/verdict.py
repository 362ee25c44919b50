"""The call that ended a deal of Kitty's secret, in pictures: who had four and signalled, and who spotted it."""

from collections.abc import Sequence
from itertools import takewhile

from kitty.core.game import Seat, Sight
from kitty.core.setup import Player
from kitty.games.cards.secret import POINTS, Secret
from kitty.games.cards.secret_state import HAND, Call, View, has_four
from kitty.tables.cards.secret.controls import TINTS, signing
from kitty.tables.pack import face
from kitty.tables.rebus import row
from kitty.tables.seats import colour_of, face_of
from kitty.ui import theme
from kitty.ui.layout import spread
from kitty.ui.looks import Art, Look, Panel, disc, group

ALARM, SKY = "#CC3A3A", "#9AD2F5"
HEAD = 88


def signallers(game: Secret, sight: Sight[View]) -> set[Seat]:
    """Those who made their team's sign in this deal. Nobody, until a call has made the signs known."""
    if not (call := sight.view.shown.call):
        return set()
    deal = takewhile(lambda event: event.name != "dealt", reversed(sight.events))
    return {e.seat for e in deal if e.name == "gestured" and e.args[0] == call.signs[game.side_of(e.seat)]}


def suspect(game: Secret, call: Call, signalled: set[Seat]) -> Seat:
    """Whom the call was about."""
    pair = (seat for seat in (call.team, game.partner(call.team)) if seat != call.caller)
    return max(pair, key=lambda seat: (has_four(call.hands[seat]), seat in signalled))


def eye(size: float, ink: str) -> Look:
    return group(disc(size, ink, theme.WHITE, 3), Art("icons/eye", size * 0.72, theme.WHITE))


def verdict(game: Secret, players: Sequence[Player], call: Call, signalled: set[Seat]) -> Look:
    seat, own = suspect(game, call, signalled), game.side_of(call.caller)
    sign, inks = call.signs[call.team], [colour_of(player) for player in players]
    seen = signing(players[seat], sign, 112) if seat in signalled else face_of(players[seat], seat, HEAD)
    cards = zip(call.hands[seat], spread(HAND, 0, 70), strict=True)
    icon, ink = ("check", theme.GREEN) if call.right else ("cross", ALARM)
    mark = group(disc(52, ink), Art(f"icons/{icon}", 34, theme.WHITE))
    scoring = [own] if call.right else [t for t in game.teams if t != own and call.team in (own, t)]
    stars = (
        (Art("icons/star", min(60, 104 / len(scoring)), inks[team]), x, y)
        for team, y in zip(scoring, spread(len(scoring), 0, 104 / len(scoring)), strict=True)
        for x in spread(POINTS, 0, 54)
    )
    then = Art("signs/arrow", 36, theme.DARK_WOOD)
    story = row(
        group(Panel(280, 94, None), *((face(card, 66), x, 0.0) for card, x in cards)),
        group(Panel(128, 116, TINTS[sign] if seat in signalled else SKY, 24, inks[call.team], 4), seen),
        eye(64, inks[own]),
        group(Panel(128, 116, SKY, 24, inks[own], 4), face_of(players[call.caller], call.caller, HEAD)),
        Art("secret/megaphone", 80) if call.team == own else Art("signs/stop", 72),
        mark,
        then,
        group(Panel(112, 104, None), *stars),
        gap=12,
    )
    return group(Panel(story.size[0] + 44, 134, theme.CREAM, 28, theme.WOOD, 4, True), story)
