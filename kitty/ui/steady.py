"""For a hand that shakes: a touch only chooses, and a large tick confirms. A flick is aimed, set, and let go."""

from math import dist

from kitty.core.text import Text, text
from kitty.ui.aim import Aim, bearing
from kitty.ui.hand import Hand
from kitty.ui.keys import Keys
from kitty.ui.layout import Layer, Point, Press, Spot

NEAR = 80.0
"""A late press that is so near the last is the same press."""
FULL_STRENGTH = 420
"""How far from the counter a touch asks for it."""


class Steady:
    def __init__(self, hand: Hand, keys: Keys) -> None:
        self._hand, self._keys = hand, keys
        self._chosen: str | Spot | None = None
        self._steps = 0
        """Of a flick: 1 once it is aimed, and 2 once its strength is set."""

    @property
    def is_ready(self) -> bool:
        """Whether there is something to confirm."""
        return self._steps > 1 if self._hand.aim else self._chosen in self._keys.places

    @property
    def has_begun(self) -> bool:
        return self.is_ready or bool(self._hand.aim or self._hand.selection)

    @property
    def next_step(self) -> Text | None:
        if self.is_ready:
            return text("Now touch the green tick.")
        return text("Now touch where it goes.") if self._hand.selection else None

    def touch(self, point: Point) -> bool:
        """Whether it was a choice on the table. Anything else, and a slap, is pressed at once."""
        hand, sprite = self._hand, self._hand.sprite_at(point)
        gesture = hand.gesture_of(sprite.id) if sprite else None
        if (sprite and sprite.layer != Layer.TABLE) or (
            isinstance(gesture, Press) and gesture.seat is not None
        ):
            self.cancel()
            return False
        if hand.aim and hand.held:
            piece, self._steps = hand.layout.sprites[hand.held].at, self._steps + 1
            strength = min(1.0, max(0.02, dist(piece, point) / FULL_STRENGTH))
            hand.aim = Aim(hand.aim.direction if self._steps > 1 else bearing(piece, point), strength)
        elif hand.selection and (spot := hand.selection.target_at(point)):
            self._choose(spot)
        elif isinstance(gesture, Press):
            self.cancel()
            self._choose(gesture.id)
        elif gesture:
            self.cancel()
            self._keys.confirm(gesture.id)
            self._keys.in_use = hand.aim is not None
            if hand.selection and len(hand.selection.targets) == 1:
                self._choose(hand.selection.targets[0])
        else:
            return bool(hand.selection)
        return True

    def _choose(self, place: str | Spot) -> None:
        self._chosen = place
        self._keys.choose(place)
        self._hand.listener.sound("pick")

    def confirm(self) -> None:
        if not self.is_ready:
            return
        chosen, self._chosen, self._steps = self._chosen, None, 0
        if self._hand.aim:
            self._hand.shoot(self._hand.aim)
        elif chosen is not None:
            self._keys.confirm(chosen)
            self._keys.let_go()
        self._keys.in_use = False

    def cancel(self) -> None:
        self._chosen, self._steps, self._keys.in_use = None, 0, False
        self._hand.cancel()
