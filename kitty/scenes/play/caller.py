"""What the cat says between moves: who has the turn, and what to do."""

from collections import Counter

from kitty.core.game import Seat
from kitty.core.setup import Player
from kitty.core.text import Text, text
from kitty.scenes.play.chatter import Chatter
from kitty.tables.seats import name_of
from kitty.tables.table import AnyTable
from kitty.ui.sound import Sounds

REMINDERS = 2
"""How often in a game the same prompt is read out, unless a child hesitates."""
ALONE_SILENCES = 5
"""Someone who plays only computers knows whose turn comes after theirs."""


class Caller:
    def __init__(self, chatter: Chatter, sounds: Sounds) -> None:
        self._chatter, self._sounds = chatter, sounds
        self._said: Counter[Text] = Counter()
        self._narration: Text | None = None
        self._prompt: Text | None = None
        self._called: tuple[Seat, Player] | None = None
        self._greeted: set[Player] = set()

    def narrate(self, narration: Text | None) -> None:
        if narration and narration != self._narration:
            self._chatter.say(narration)
        self._narration = narration

    def call(self, table: AnyTable, seat: Seat | None, prompt: Text, person: Player | None) -> None:
        """`seat` has the turn; None is the dealer."""
        if seat is None or person is None:
            return
        is_race = table.game.real_time
        is_new, self._called = (seat, person) != self._called, (seat, person)
        if not table.players[seat].is_human:
            return
        if is_new and (len(table.players) > 1 or table.players[seat].mate) and not is_race:
            self._sounds.play("turn")
            self._call_by_name(table, seat, person)
        self._said[prompt] += 1
        is_next_act, self._prompt = not table.is_contest and prompt != self._prompt, prompt
        if self._said[prompt] == 1 or is_next_act or (table.asked and not table.asked.timeout):
            self._chatter.say(prompt)
        elif self._said[prompt] <= REMINDERS and not is_race:
            self._chatter.offer(prompt)

    def _call_by_name(self, table: AnyTable, seat: Seat, person: Player) -> None:
        name = name_of(person)
        ways = [text("Your turn, {name}!", name=name), text("{name}, it's you!", name=name), name]
        if person not in self._greeted:
            self._greeted.add(person)
            self._chatter.say(ways[0])
        elif len(table.players[seat].people) > 1:
            # The band's colour doesn't say which of a team it is.
            self._chatter.vary(ways[1::-1], is_needed=True)
        elif sum(len(player.people) for player in table.players if player.is_human) > 1:
            self._chatter.vary(ways, silences=2)
        else:
            self._chatter.vary([text("Over to you!"), text("It's your turn!"), ways[1]], ALONE_SILENCES)

    def repeat(self, table: AnyTable, seat: Seat | None, words: Text, person: Player | None) -> None:
        """Everything that a child would have to read just now."""
        name = [name_of(person)] if person and len(table.players) > 1 else []
        self._chatter.say(*name, *filter(None, [self._narration]), words, interrupt=True)
