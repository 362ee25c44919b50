"""Kitty's secret: collect, bluff, and watch. A rival's sign is only ever guessed from what they do."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from kitty.core.cards import Card, rank
from kitty.core.game import Event, Move, Reaction, Seat
from kitty.games.cards.secret import DONE, KITTY, Secret
from kitty.games.cards.secret_state import GESTURES, HAND, View, has_four
from kitty.players.thought import Thought

SWAPS_REMEMBERED = {"gentle": 1, "easy": 1, "medium": 3, "hard": 99}
DECOYS = {"gentle": 0.03, "easy": 0.08, "medium": 0.14, "hard": 0.2}
SLOWNESS = {"gentle": 2.6, "easy": 1.9, "medium": 1.25, "hard": 0.8}
# Calls are slow, so that a person who is watching has the time to call first.
SECONDS = {"sign": 0.5, "kitty": 3.0, "done": 1.6, "gesture": 2.2, "swap": 2.6, "counter": 4.0}
ANSWER_SECONDS = 1.2
"""A person's sign is answered at once, whatever the level."""

SecretThought = Thought[Secret, View]


def choose(thought: SecretThought) -> Move:
    return _wish(thought) or DONE


def react(thought: SecretThought) -> Reaction | None:
    move = _wish(thought) or DONE
    if move not in thought.sight.moves:
        return None
    if move == KITTY and thought.game.setup.players[thought.game.partner(thought.seat)].is_human:
        return ANSWER_SECONDS, move
    return SECONDS[move[0]] * thought.between(*SLOWNESS.values()) * thought.rng.uniform(0.7, 1.3), move


def _wish(thought: SecretThought) -> Move | None:
    game, view, moves, rng = thought.game, thought.sight.view, thought.sight.moves, thought.rng
    if view.sign is None:
        return rng.choice(moves)
    events = _since("dealt", thought.sight.events)
    if KITTY in moves:
        if view.sign in _gestures_since_swapping(events, game.partner(thought.seat)):
            return KITTY
        for rival in game.seats:
            if (
                game.side_of(rival) != game.side_of(thought.seat)
                and _evidence(events, rival, _memory(thought)) >= HAND
            ):
                return "counter", game.side_of(rival)
    if has_four(view.hand):
        return "gesture", view.sign
    if (swap := _swap(thought, events)) in moves:
        return swap
    # In turns a gesture costs no time, so there are more of them.
    if rng.random() < thought.between(*DECOYS.values()) * (1 if game.real_time else 3):
        return "gesture", rng.choice([gesture for gesture in GESTURES if gesture != view.sign])
    return None


def _memory(thought: SecretThought) -> int:
    return list(SWAPS_REMEMBERED.values())[thought.grade]


def _since(name: str, events: Sequence[Event]) -> list[Event]:
    return list(takewhile(lambda event: event.name != name, reversed(events)))[::-1]


def _gestures_since_swapping(events: Sequence[Event], seat: Seat) -> list[str]:
    own = [event for event in events if event.seat == seat]
    return [event.args[0] for event in _since("swapped", own) if event.name == "gestured"]


def _seen_in_hand(events: Sequence[Event], seat: Seat, memory: int) -> Counter[str]:
    swaps = [event.args for event in events if event.name == "swapped" and event.seat == seat]
    held: set[Card] = set()
    for given, taken in swaps[-memory:]:
        held = held - {given} | {taken}
    return Counter(sorted(map(rank, held)))


def _evidence(events: Sequence[Event], rival: Seat, memory: int) -> int:
    """Cards of a kind that they were seen to take, plus each time that they have made a new gesture since.

    A gesture that they also made before their last swap cannot have meant four of a kind.
    """
    lately = _gestures_since_swapping(events, rival)
    every = [event.args[0] for event in events if event.name == "gestured" and event.seat == rival]
    insistence = max(
        (lately.count(each) for each in lately if every.count(each) == lately.count(each)), default=0
    )
    return max(_seen_in_hand(events, rival, memory).values(), default=0) + insistence


def _swap(thought: SecretThought, events: Sequence[Event]) -> Move | None:
    hand, row = thought.sight.view.hand, thought.sight.view.shown.row
    held, offered = Counter(map(rank, hand)), Counter(map(rank, row))
    others = [
        _seen_in_hand(events, seat, _memory(thought)) for seat in thought.game.seats if seat != thought.seat
    ]
    hoarded = {each for seen in others for each, count in seen.items() if count > 1}
    wanted = max(
        held + offered, key=lambda each: (held[each] + offered[each] - (each in hoarded), held[each])
    )
    spare = min((card for card in hand if rank(card) != wanted), key=lambda card: held[rank(card)])
    if offered[wanted]:
        return "swap", spare, next(card for card in row if rank(card) == wanted)
    # If everyone clung to their spare cards, nobody could ever finish.
    idle = not any(event.name == "swapped" and event.seat == thought.seat for event in _since("row", events))
    return ("swap", spare, thought.rng.choice(row)) if idle and thought.rng.random() < 0.5 else None
