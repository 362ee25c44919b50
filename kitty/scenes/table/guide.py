"""When the paw comes out, and what it shows. It never shows a move that it has not been told is good."""

from collections.abc import Callable

from kitty.core.game import Move
from kitty.ui.hand import Hand
from kitty.ui.layout import Gesture, Press, Sprite, is_lit, makes
from kitty.ui.paw import PAW_LAP, paw

GUIDED_TURNS = 3
FIRST_GAME_WAIT = 0.6
HESITATION = 12.0
LAPS = 3
"""Then the paw keeps still, and the screen can rest."""

Advice = Callable[[], Move | None]
"""Gives a good move once there is one."""
ANY_GESTURE: Move = ()
"""The advice when there is no move to make, but a curtain to lift or a question to answer."""


class Guide:
    def __init__(
        self, ask: Callable[[], Advice | None], turns_to_guide: int = 0, hesitation: float = HESITATION
    ) -> None:
        """`ask` gives None when nothing should be done just now."""
        self._ask, self._turns_to_guide, self._hesitation = ask, turns_to_guide, hesitation
        self.holds_back = False
        """While a child works out an answer, the paw comes only if they hesitate."""
        self.waits_to_be_asked = False
        """For a big player, it never comes by itself."""
        self.moved(False)

    def moved(self, by_a_person: bool) -> None:
        self._turns_to_guide -= by_a_person
        self._advice: Advice | None = None
        self._has_asked = self._is_called = False
        self._on_answer: Callable[[Move], object] | None = None
        self.move: Move | None = None
        self._waited = self.shown_for = 0.0

    def call(self, on_answer: Callable[[Move], object] | None = None) -> None:
        """Come out now."""
        self._is_called, self._on_answer, self.shown_for = True, on_answer, 0.0

    def rouse(self) -> None:
        """A touch sets a paw that has come to rest going again."""
        if self.shown_for >= LAPS * PAW_LAP:
            self.shown_for = 0.0

    @property
    def is_called(self) -> bool:
        return self._is_called

    @property
    def _is_due(self) -> bool:
        if self.waits_to_be_asked:
            return self._is_called
        is_guiding = self._turns_to_guide > 0 and not self.holds_back
        return self._is_called or self._waited > (FIRST_GAME_WAIT if is_guiding else self._hesitation)

    def update(self, seconds: float, is_waiting: bool, is_held: bool = False) -> bool:
        """Whether the child has just hesitated long enough to be told again."""
        was_early = self._waited < self._hesitation
        self._waited = self._waited + seconds if is_waiting and not is_held else 0.0
        self.shown_for = self.shown_for + seconds if self.move is not None and self._is_due else 0.0
        if is_waiting and self._is_due and not self._has_asked:
            self._has_asked, self._advice = True, self._ask()
        if self._advice and (move := self._advice()) is not None:
            self._advice, self.move = None, move
        if self.move and self._on_answer:
            on_answer, self._on_answer = self._on_answer, None
            on_answer(self.move)
        return was_early and self._waited >= self._hesitation and not self.waits_to_be_asked

    def gesture(self, hand: Hand) -> Gesture | None:
        """The one that the paw is showing."""
        if self.move is None or not self._is_due or hand.held:
            return None
        leading = [gesture for gesture in hand.gestures if self.move and makes(gesture, self.move)]
        steps = [
            g for g in hand.gestures if is_lit(g) and (not self.move or callable(getattr(g, "action", None)))
        ]
        shown = next(iter(leading or steps), None)
        # With another piece in her hand, it would point where that one cannot go.
        return None if shown and hand.selection and hand.selection.id != shown.id else shown

    def sprites(self, hand: Hand, still: bool) -> list[Sprite]:
        gesture = self.gesture(hand)
        seconds = 0 if still else min(self.shown_for, LAPS * PAW_LAP)
        sprites = paw(hand.layout, gesture, self.move, seconds, hand.habit.pushes) if gesture else []
        # It goes away as the press comes down, and must still count when that is let go.
        if not hand.held:
            hand.paw = (sprites[-1], gesture.id) if isinstance(gesture, Press) else None
        return sprites
