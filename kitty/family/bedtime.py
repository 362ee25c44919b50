"""When a parent has called bedtime: the warning, the last game, and the night."""

from collections.abc import Hashable
from datetime import date, datetime, time, timedelta
from enum import Enum, auto

from kitty.core import clock
from kitty.family.activities import Activity
from kitty.family.storage import Storage

WARNING, GRACE = 120.0, 600.0
"""Seconds before bedtime, and for which what is in hand may go on after it. It is then kept."""
MORNING = timedelta(hours=5)


class Hour(Enum):
    DAY = auto()
    NEARLY = auto()
    ONE_MORE = auto()
    """A parent has allowed one last game, and it has yet to begin."""
    LAST = auto()
    """What is in hand may be finished, and nothing else begun."""
    NIGHT = auto()


def _day(moment: float) -> date:
    return (datetime.fromtimestamp(moment) - MORNING).date()


class Bedtime:
    def __init__(self, storage: Storage) -> None:
        self._storage, self._settings = storage, storage.settings
        self.hour = Hour.DAY
        self._last: Hashable = None

    def call(self, minutes: int | None) -> None:
        """In so many minutes; 0 is after one last game, and None calls it off until tomorrow."""
        self._settings.played_on = _day(clock.now()) if minutes is None else None
        self._set(None if minutes is None else clock.now() + 60 * minutes, one_more_game=minutes == 0)
        self.hour = Hour.DAY

    def call_daily(self, minutes: int | None) -> None:
        """At so many minutes after midnight. If that is past, it begins tomorrow."""
        self._settings.bed_daily, self._settings.played_on, now = minutes, None, clock.now()
        if (bed_at := self._daily(now)) and bed_at < now:
            self._settings.played_on = _day(now)
        self._storage.keep_settings()

    def _daily(self, now: float) -> float | None:
        minutes, today = self._settings.bed_daily, _day(now)
        if minutes is None or self._settings.played_on == today:
            return None
        return datetime.combine(today, time(*divmod(minutes, 60))).timestamp()

    def _set(self, bed_at: float | None, one_more_game: bool = False) -> None:
        self._settings.bed_at, self._settings.one_more_game = bed_at, one_more_game
        self._storage.keep_settings()

    def update(self, in_hand: Activity | None) -> None:
        self.hour = self._next(in_hand, clock.now())

    def _next(self, in_hand: Activity | None, now: float) -> Hour:
        if (
            self._settings.bed_at is not None
            and now > self._settings.bed_at
            and _day(now) != _day(self._settings.bed_at)
        ):
            self._set(None)
        bed_at = self._settings.bed_at or self._daily(now)
        if bed_at is None:
            return Hour.DAY
        if now < bed_at:
            return Hour.NEARLY if now > bed_at - WARNING else Hour.DAY
        if self._settings.one_more_game:
            if in_hand is None or not in_hand.can_be_the_last_game or in_hand.is_over:
                return Hour.ONE_MORE
            self._set(bed_at := now)
        if in_hand is None or self.hour is Hour.NIGHT or now > bed_at + GRACE:
            return Hour.NIGHT
        if self.hour is not Hour.LAST:
            self._last = in_hand.identity
        return Hour.LAST if in_hand.identity == self._last else Hour.NIGHT
