"""What the end of a game means to the people at the screen, and what Kitty says to them."""

from collections.abc import Collection
from typing import Any

from kitty.core.game import Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.tables import company, finale
from kitty.tables.table import AnyTable
from kitty.ui.bends import swell
from kitty.ui.layout import Sprite
from kitty.ui.moods import KITTY, Mood
from kitty.ui.particles import Particles, burst
from kitty.ui.show import Show

LEAST = 1.2
"""Seconds before the buttons come."""


class Ending:
    def __init__(
        self, table: AnyTable, sight: Sight[Any], was_stopped: bool = False, big: Collection[Seat] = ()
    ) -> None:
        """The `big` players are told plainly who won, and are not consoled."""
        assert sight.result is not None
        self.table, self.sight, self.result, self.was_stopped = table, sight, sight.result, was_stopped
        people = [seat for seat, player in enumerate(table.players) if player.is_human]
        winners = self.result.winners
        self.is_happy = any(seat in winners for seat in people) or (bool(winners) and not table.is_contest)
        is_lost = bool(winners) or table.game.has_one_side
        self._beaten = people if is_lost and table.is_contest and not self.is_happy else []
        """The people, when none of them has won."""
        self.consoled = [seat for seat in self._beaten if seat not in big]
        self.tableau: dict[str, Sprite] = {}
        """What the finale leaves standing."""
        self.verdict = None if was_stopped else table.verdict(sight)
        self.is_finished = not winners and self.verdict is not None and self.verdict == table.won_by
        """Whether the table praises what a winner does, though it was not done well enough to win."""
        self.headline = self._leader() if was_stopped else table.headline(sight) or self._headline()

    @property
    def _heads(self) -> int:
        """How many people the first winner's name stands for."""
        return len(self.table.players[self.result.winners[0]].people)

    def _leader(self) -> Text:
        """A stopped game has no winner."""
        result = self.result
        if (len(result.winners) > 1 and not result.shared) or self.table.game.has_one_side:
            return text("Well played!")
        if result.shared or not result.winners:
            return text("You are level!")
        return plural(
            "{name} is ahead!", "{name} are ahead!", self._heads, name=self.table.name(result.winners[0])
        )

    def _headline(self) -> Text:
        result = self.result
        if self.table.game.has_one_side:
            return text("You did it!") if result.winners or self.is_finished else text("Not this time!")
        if result.shared or not result.winners:
            return text("It's a draw!")
        if len(result.winners) > 1:
            return text("Well done, winners!")
        return plural("{name} wins!", "{name} win!", self._heads, name=self.table.name(result.winners[0]))

    @property
    def consolation(self) -> list[Text]:
        """Each of the people by name, and something that they did well."""
        names = [text("Well played, {name}!", name=self.table.name(seat)) for seat in self.consoled]
        return [*names, self._praise(self.consoled)] if names else []

    def _praise(self, seats: list[Seat]) -> Text:
        game, scores = self.table.game, self.result.shown_scores
        if len(seats) > 1:
            return text("You all played right to the end.")
        gains = [event.name for event in self.sight.events if seats[0] in game.shift(event).gainers]
        for name, praise in self.table.praises:
            if name in gains:
                return praise(gains.count(name))
        is_more_better = scores and all(scores[seat] > scores[seats[0]] for seat in self.result.winners)
        if scores and self.result.winners and is_more_better and scores[seats[0]] > 0:
            return plural("You got {n} point.", "You got {n} points.", scores[seats[0]])
        return text("That was a good try.") if self.was_stopped else text("You played right to the end.")

    def moods(self, is_consoled: bool) -> dict[int, Mood]:
        """A computer that wins is merely glad, and Kitty is never glad that a person has lost."""
        table, winners = self.table, self.result.winners
        if self.is_finished:
            return dict.fromkeys((KITTY, *table.game.seats), Mood.GLAD)
        moods = {
            KITTY: Mood.CHEERING
            if self.is_happy
            else Mood.CALM
            if is_consoled or not self.consoled
            else Mood.SORRY
        }
        for seat, player in enumerate(table.players):
            if seat in winners or (self.is_happy and not table.is_contest):
                moods[seat] = Mood.CHEERING if player.is_human else Mood.GLAD
            elif is_consoled and player.is_human:
                moods[seat] = Mood.GLAD if seat in self.consoled else Mood.CALM
            else:
                moods[seat] = Mood.SORRY if winners or seat in self._beaten else Mood.CALM
        return moods

    def script(self, show: Show) -> None:
        is_sad = bool(self._beaten) and not self.is_finished
        show.sound("win" if self.is_happy else "aww" if is_sad else "good")
        for seat in self.result.winners:
            if badge := show.layout.seat_sprite(seat):
                show.react(badge.id, swell(0.14), 0.8)
                for delay in (0.1, 0.7, 1.3) * self.table.players[seat].is_human:
                    show.stir(
                        burst((badge.x + 90 * (delay - 0.7), badge.y), self.table.colour(seat), 120), delay
                    )
        if not self.was_stopped:
            company.shake_paws(show, self.table)
            self.table.finale(show, self.sight)
            self.tableau = finale.leave_standing(show)
        if is_sad:
            show.cues[:] = [(time, cue) for time, cue in show.cues if not isinstance(cue, Particles)]
        show.wait(max(0.0, LEAST - show.time))
