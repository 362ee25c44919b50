"""One switch plays everything: the choices are offered in turn, and a press takes the one on offer.

Many choices are offered a group at a time. A flick's arrow goes round, and then its strength up and down.
"""

from math import ceil, sqrt, tau

from kitty.ui import theme
from kitty.ui.aim import Aim
from kitty.ui.hand import Hand
from kitty.ui.keys import Keys
from kitty.ui.layout import Layer, Spot, Sprite, is_lit
from kitty.ui.looks import disc, group

FEW, LAPS = 6, 2
"""So many are offered one by one. After so many laps without a press, it gives up the group or the piece."""
ROUND, SWELL = 10, 5
"""In steps of the scan: for the arrow to go round, and for the strength to rise."""
ROW = 70
RING = group(disc(74, None, theme.WHITE, 14), disc(68, None, theme.INK, 8))

Place = str | Spot


class Scanner:
    def __init__(self, hand: Hand, keys: Keys) -> None:
        self._hand, self._keys = hand, keys
        self._places: list[Place] = []
        self._offers: list[list[Place]] = []
        self._is_within = self.is_aimed = False
        self._steps = 0.0

    @property
    def on_offer(self) -> list[Place]:
        return (
            self._offers[int(self._steps) % len(self._offers)] if self._offers and not self._hand.held else []
        )

    def _begin(self) -> None:
        """What glows comes first, and the band last."""
        hand, places = self._hand, self._keys.places

        def order(place: Place) -> tuple[bool, bool, int, float]:
            gesture = hand.gesture_of(place) if isinstance(place, str) else None
            is_aside = gesture is not None and hand.layout.sprites[gesture.id].layer == Layer.BAND
            return (
                is_aside,
                gesture is not None and not is_lit(gesture),
                round(places[place][1] / ROW),
                places[place][0],
            )

        ordered = sorted(places, key=order)
        size = 1 if len(ordered) <= FEW else ceil(sqrt(len(ordered)))
        self._offers = [ordered[first : first + size] for first in range(0, len(ordered), size)]
        self._places, self._steps, self._is_within = list(places), 0.0, False

    def update(self, steps: float) -> None:
        hand = self._hand
        if list(self._keys.places) != self._places:
            self._begin()
        elif hand.aim and self._keys.in_use:
            self._steps += steps
            rising = abs((self._steps / SWELL + 1) % 2 - 1)
            turned = hand.aim._replace(direction=hand.aim.direction + tau * steps / ROUND)
            hand.aim = Aim(hand.aim.direction, max(0.02, rising)) if self.is_aimed else turned
        elif self._keys.in_use and not hand.held:
            self._steps += steps
            if self._steps >= LAPS * len(self._offers) and (self._is_within or hand.selection):
                if not self._is_within:
                    hand.cancel()
                self._begin()
        if self._keys.in_use and len(self.on_offer) == 1:
            self._keys.choose(self.on_offer[0])

    def press(self) -> None:
        """The first one only starts the scan."""
        hand, offer = self._hand, self.on_offer
        was_in_use, self._keys.in_use = self._keys.in_use, True
        if hand.aim and self.is_aimed:
            hand.shoot(hand.aim)
        elif hand.aim:
            self.is_aimed, self._steps = True, 0.0
        elif was_in_use and len(offer) > 1:
            self._offers, self._steps, self._is_within = [[place] for place in offer], 0.0, True
        elif was_in_use and offer and offer[0] in self._keys.places:
            self.is_aimed = False
            self._keys.confirm(offer[0])
            self._begin()

    def marks(self) -> list[Sprite]:
        """A ring on each of a group."""
        places, offer = self._keys.places, self.on_offer
        is_a_group = self._keys.in_use and len(offer) > 1
        shown = (place for place in offer if is_a_group and place in places)
        return [
            Sprite(f"scan/{nth}", RING, *places[place], layer=Layer.TOP) for nth, place in enumerate(shown)
        ]
