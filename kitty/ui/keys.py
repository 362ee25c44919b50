"""The way to the same gestures without a pointer: a focus that intents move about, and confirm."""

from math import dist

import pygame

from kitty.ui import native
from kitty.ui.aim import Aim, plain_aim
from kitty.ui.hand import Hand
from kitty.ui.intents import WAYS, Intent
from kitty.ui.layout import Flick, Layer, Point, Press, Spot, is_lit

TURN_STEP, STRENGTH_STEP, FINE = 0.05, 0.05, 0.2


class Keys:
    def __init__(self, hand: Hand) -> None:
        self._hand = hand
        self._focus: str | Spot | None = None
        self._last_place: Point | None = None
        self.in_use = False

    @property
    def places(self) -> dict[str | Spot, Point]:
        """What can be chosen now: the targets of a piece that is held, or else the sprites."""
        hand = self._hand
        if hand.selection:
            return {spot: spot.at for spot in hand.selection.targets}
        return {gesture.id: hand.layout.sprites[gesture.id].at for gesture in hand.gestures}

    @property
    def focus(self) -> str | Spot | None:
        """What was chosen if it is still there; else the nearest thing that glows, or the first."""
        places, hand = self.places, self._hand
        if self._focus in places:
            return self._focus
        # An impatient Enter during a show must not land on Pause.
        gestures = [g for g in hand.gestures if hand.layout.sprites[g.id].layer != Layer.BAND]
        lit = [g for g in gestures if is_lit(g)]
        choices: list[str | Spot] = list(places) if hand.selection else [g.id for g in lit or gestures]
        if (last := self._last_place) and (lit or hand.selection):
            return min(choices, key=lambda choice: dist(places[choice], last), default=None)
        return next(iter(choices), None)

    def forget(self) -> None:
        """The focus goes back to what glows."""
        self._focus = None

    def choose(self, place: str | Spot) -> None:
        self._focus, self.in_use = place, True

    def down(self, intent: Intent, shift: bool, repeated: bool) -> None:
        if intent not in (*WAYS, Intent.CONFIRM, Intent.NEXT):
            return
        hand, focus, places = self._hand, self.focus, self.places
        was_in_use, self.in_use = self.in_use, True
        if hand.aim:
            self._steer(hand.aim, intent, FINE if shift else 1, repeated)
        elif hand.held:
            return
        elif focus is None:
            if intent is not Intent.CONFIRM:
                self._focus = next(iter(places), None)
        elif intent is Intent.CONFIRM:
            if not repeated and (was_in_use or self._is_obvious()):
                self.confirm(focus)
        elif not was_in_use:
            self._focus = focus
        elif intent is Intent.NEXT:
            order = list(places)
            self._focus = order[(order.index(focus) + (-1 if shift else 1)) % len(order)]
        else:
            self._focus = _towards(places, focus, WAYS[intent])

    def let_go(self) -> None:
        """What confirms has come up again."""
        gesture = self._hand.gesture_of(self._hand.held)
        if self.in_use and self._hand.held and not isinstance(gesture, Flick):
            self._hand.cancel()
            if isinstance(gesture, Press) and gesture.long:
                self._hand.listener.act(gesture.action, gesture)

    def _is_obvious(self) -> bool:
        """With one thing to do, such as a die to roll, the first press does it."""
        return sum(is_lit(gesture) for gesture in self._hand.gestures) == 1

    def confirm(self, focus: str | Spot) -> None:
        hand = self._hand
        self._focus, self._last_place = focus, self.places[focus]
        if isinstance(focus, Spot):
            self._focus = None
            hand.go_to(focus)
            return
        gesture = hand.gesture_of(focus)
        if isinstance(gesture, Press) and gesture.release is None and gesture.long is None:
            hand.listener.act(gesture.action, gesture)
            return
        hand.take(focus)
        if isinstance(gesture, Flick):
            hand.aim = Aim(plain_aim(gesture, self._last_place).direction, 0.5)
        elif hand.selection:
            hand.click(again=False)

    def _steer(self, aim: Aim, intent: Intent, size: float, repeated: bool) -> None:
        if intent in WAYS:
            turn, weaker = WAYS[intent]
            strength = min(1.0, max(0.02, aim.strength - weaker * STRENGTH_STEP * size))
            self._hand.aim = Aim(aim.direction + turn * TURN_STEP * size, strength)
        elif intent is Intent.CONFIRM and not repeated:
            self._hand.shoot(aim)


def _towards(places: dict[str | Spot, Point], focus: str | Spot, way: tuple[int, int]) -> str | Spot:
    costs = {}
    for choice, (x, y) in places.items():
        dx, dy = x - places[focus][0], y - places[focus][1]
        ahead = dx * way[0] + dy * way[1]
        if ahead > 1:
            costs[choice] = ahead + 2 * abs(dx * way[1] + dy * way[0])
    return min(costs, key=costs.__getitem__, default=focus)


def key_label(scancode: int) -> str:
    """What is printed on the key at this place of this keyboard."""
    if pygame.display.get_init() and (name := pygame.key.name(native.key_at(scancode), use_compat=False)):
        return name.upper()
    return chr(ord("A") + scancode - pygame.KSCAN_A)
