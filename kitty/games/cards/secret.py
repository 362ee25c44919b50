"""Kitty's secret: collect four of a kind, and tell your partner with a sign that nobody else spots.

It runs live for one person, and goes round in turns for several.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from kitty.core.bounds import are_cards, are_counts, are_seats, one_each
from kitty.core.cards import PACK, Card, split, without
from kitty.core.chance import Chance, Luck, Shuffle
from kitty.core.fortune import Fortunes, Shift
from kitty.core.game import DEALER, Event, Moment, Move, RealTimeGame, Seat, Sight, put
from kitty.core.result import Result, best
from kitty.core.setup import ANIMALS, Player, Setup
from kitty.core.text import Text, text
from kitty.games.cards.secret_state import GESTURES, HAND, Call, Shown, State, Turns, View, has_four

KITTY: Move = ("kitty",)
DONE: Move = ("done",)
POINTS, GOAL, DEALS, REMAKES, ROUNDS = 2, 10, 30, 3, 3
ROW_SECONDS, VERDICT_SECONDS, PAUSE_SECONDS = 20.0, 5.0, 0.7


def _calling(game: "Secret", event: Event) -> Shift:
    (team, is_right), own = event.args, game.side_of(event.seat)
    callers = tuple(seat for seat in game.seats if game.side_of(seat) == own)
    others = tuple(seat for seat in game.seats if seat not in callers and team in (own, game.side_of(seat)))
    return Shift(callers, others) if is_right else Shift(others, callers)


class Secret(RealTimeGame[State, View]):
    state_type = State
    takes_newcomers = False
    secret_hands = True
    fortunes = Fortunes({"kitty": _calling, "counter": _calling})

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.real_time = sum(player.is_human for player in setup.players) <= 1
        self._first_person = max(self.seats, key=lambda seat: setup.players[seat].is_human)
        self.teams = range(len(self.seats) // 2)
        # A second pack's cards carry a mark, so that every card is its own.
        self.pack = PACK + tuple(f"{card}2" for card in PACK if len(self.seats) == 8)

    @classmethod
    def complete(cls, setup: Setup) -> Setup:
        if len(setup.players) % 2 == 0:
            return setup
        animal = next(free for free in ANIMALS if all(free != player.animal for player in setup.players))
        return replace(setup, players=(*setup.players, Player("medium", animal)))

    def side_of(self, seat: Seat) -> int:
        return seat % len(self.teams)

    def partner(self, seat: Seat) -> Seat:
        return self.after(seat, len(self.teams))

    def start(self) -> State:
        return State(
            ((),) * len(self.seats), self.pack, (), Shown((0,) * len(self.teams), ("",) * len(self.seats))
        )

    def could_reach(self, state: State) -> bool:
        shown, call = state.shown, state.shown.call
        return (
            one_each(self.seats, state.hands, shown.gestures, call.hands if call else state.hands)
            and one_each(self.teams, shown.scores)
            and all(len(hand) == HAND * bool(shown.deals) for hand in state.hands)
            and are_cards(*state.hands, state.stock, shown.row, shown.aside, pack=self.pack)
            and len(state.signs) == shown.agreed <= len(self.teams)
            and set(state.signs) | (set(shown.gestures) - {""}) <= set(GESTURES)
            and are_seats(self.seats, shown.turns.seat, *shown.done)
            and are_counts(
                *shown.scores, shown.deals, shown.rows, shown.remakes, shown.turns.taken, shown.turns.swaps
            )
            and (
                call is None
                or (
                    (call.hands, call.signs) == (state.hands, state.signs)
                    and are_seats(self.seats, call.caller)
                    and call.team in self.teams
                )
            )
        )

    def turn(self, state: State) -> tuple[Seat, ...]:
        shown = state.shown
        if not shown.over and shown.agreed in self.teams:
            pair = (shown.agreed, self.partner(shown.agreed))
            return (max(pair, key=lambda seat: self.setup.players[seat].is_human),)
        if shown.over or not shown.row or len(shown.done) == len(self.seats):
            return (DEALER,)
        return (*self.round_from(self._first_person), DEALER) if self.real_time else (shown.turns.seat,)

    def moves(self, state: State, seat: Seat) -> Sequence[Move]:
        shown = state.shown
        if seat == DEALER:
            return [("deal",) if shown.over else ("row",)]
        if shown.agreed in self.teams:
            return [("sign", gesture) for gesture in GESTURES]
        calls = [KITTY, *(("counter", team) for team in self.teams if team != self.side_of(seat))]
        swaps = [("swap", mine, theirs) for mine in state.hands[seat] for theirs in shown.row]
        return [
            *(swaps if shown.turns.swaps < HAND else ()),
            *(("gesture", gesture) for gesture in GESTURES),
            *([] if seat in shown.done else [DONE]),
            *([] if shown.turns.swaps else calls),
        ]

    def why_not(self, state: State, seat: Seat, move: Move) -> Text:
        if state.shown.turns.swaps and move[:1] in (KITTY, ("counter",)):
            return text("You can only call before you swap.")
        if state.shown.turns.swaps == HAND and move[:1] == ("swap",):
            return text("Four swaps is all you get in one turn.")
        return super().why_not(state, seat, move)

    def moment(self, state: State) -> Moment:
        shown = state.shown
        seconds = (
            VERDICT_SECONDS if shown.call else PAUSE_SECONDS if len(self.turn(state)) == 1 else ROW_SECONDS
        )
        return Moment((shown.deals, shown.rows, seconds), seconds)

    def chance(self, state: State, seat: Seat, move: Move) -> Chance | None:
        if move == ("row",) and not state.stock and state.shown.remakes < REMAKES:
            return Shuffle(state.shown.aside + state.shown.row)
        return Shuffle(self.pack) if move == ("deal",) else None

    def reveals(self, state: State, seat: Seat, move: Move) -> bool:
        return move[0] in ("row", "kitty", "counter")

    def apply(self, state: State, seat: Seat, move: Move, luck: Luck) -> tuple[State, Sequence[Event]]:
        shown = state.shown
        match move:
            case ("deal",):
                *hands, stock = split(luck, [HAND] * len(self.seats) + [len(luck)])
                turns = Turns(self.after(shown.deals, 0))
                fresh = Shown(shown.scores, ("",) * len(hands), shown.deals + 1, turns=turns, over=False)
                return State(tuple(hands), stock, (), fresh), [Event("dealt")]
            case ("sign", gesture):
                agreed = replace(
                    state, signs=(*state.signs, gesture), shown=replace(shown, agreed=shown.agreed + 1)
                )
                return agreed, [Event("agreed", seat, (), (gesture,), (seat, self.partner(seat)))]
            case ("row",):
                return self._new_row(state, luck)
            case ("swap", mine, theirs):
                return self._swap(state, seat, mine, theirs), [Event("swapped", seat, (mine, theirs))]
            case ("gesture", gesture):
                return self._gesture(state, seat, gesture), [Event("gestured", seat, (gesture,))]
            case ("done",):
                return self._gesture(state, seat, ""), [Event("done", seat)]
        return self._call(state, seat, self.side_of(seat) if move == KITTY else move[1])

    def _new_row(self, state: State, remade: Luck) -> tuple[State, Sequence[Event]]:
        stock, shown = state.stock, state.shown
        shown = replace(shown, aside=shown.aside + shown.row, row=(), done=(), turns=Turns(shown.turns.seat))
        if remade:
            stock, shown = remade, replace(shown, aside=(), remakes=shown.remakes + 1)
        if not stock:
            return replace(state, shown=replace(shown, over=True)), [Event("ran-out")]
        shown = replace(shown, row=stock[:HAND], rows=shown.rows + 1)
        return replace(state, stock=stock[HAND:], shown=shown), [Event("row", args=shown.row)]

    def _swap(self, state: State, seat: Seat, mine: Card, theirs: Card) -> State:
        hand, shown = state.hands[seat], state.shown
        turns = (
            shown.turns if self.real_time else replace(shown.turns, swaps=shown.turns.swaps + 1, swapped=True)
        )
        done = tuple(other for other in shown.done if other != seat)
        shown = replace(shown, row=put(shown.row, shown.row.index(theirs), mine), done=done, turns=turns)
        return replace(state, hands=put(state.hands, seat, put(hand, hand.index(mine), theirs)), shown=shown)

    def _gesture(self, state: State, seat: Seat, gesture: str) -> State:
        """In turns, a gesture or none ends the turn. Live, making none is saying "done"."""
        shown = replace(state.shown, gestures=put(state.shown.gestures, seat, gesture))
        if self.real_time:
            return replace(state, shown=shown if gesture else replace(state.shown, done=(*shown.done, seat)))
        taken, swapped = shown.turns.taken + 1, shown.turns.swapped
        rounds, midway = divmod(taken, len(self.seats))
        finished = not midway and (rounds == ROUNDS or not swapped)
        turns = Turns(self.after(seat), taken, 0, swapped and bool(midway))
        return replace(state, shown=replace(shown, turns=turns, done=tuple(self.seats) if finished else ()))

    def _call(self, state: State, seat: Seat, team: int) -> tuple[State, Sequence[Event]]:
        own = self.side_of(seat)
        right = any(has_four(state.hands[other]) for other in (team, self.partner(team)) if other != seat)
        if right or team != own:
            scoring = [own if right else team]
        else:
            scoring = [other for other in self.teams if other != own]
        scores = tuple(score + POINTS * (t in scoring) for t, score in enumerate(state.shown.scores))
        shown = replace(
            state.shown, scores=scores, call=Call(seat, team, right, state.hands, state.signs), over=True
        )
        return replace(state, shown=shown), [
            Event("kitty" if team == own else "counter", seat, (team, right))
        ]

    def result(self, state: State) -> Result | None:
        shown = state.shown
        top = max(shown.scores)
        won = top >= GOAL and shown.scores.count(top) == 1
        return self.standing(state) if won or (shown.over and shown.deals >= DEALS) else None

    def is_even(self, state: State, before: State | None) -> bool:
        """Only a call scores, and it ends the deal for everyone."""
        return True

    def standing(self, state: State) -> Result:
        sides = [self.side_of(seat) for seat in self.seats]
        return best([state.shown.scores[team] for team in sides], sides=sides)

    def countdown(self, state: State) -> int | None:
        return DEALS - state.shown.deals + (not state.shown.over)

    def view(self, state: State, seat: Seat | None) -> View:
        if seat is None:
            return View((), None, len(state.stock), state.shown)
        sign = state.signs[self.side_of(seat)] if self.side_of(seat) < state.shown.agreed else None
        return View(state.hands[seat], sign, len(state.stock), state.shown)

    def imagine(self, sight: Sight[View], rng: Random) -> State:
        view, shown = sight.view, sight.view.shown
        known = shown.call.hands if shown.call else tuple(view.hand * (s == sight.seat) for s in self.seats)
        unseen = Shuffle(without(self.pack, sum(known, shown.row + shown.aside))).draw(rng)
        stock, *guesses = split(unseen, [view.stock, *(HAND - len(hand) for hand in known)])
        signs = tuple(rng.choice(GESTURES) for _ in range(shown.agreed))
        if view.sign and sight.seat is not None:
            signs = put(signs, self.side_of(sight.seat), view.sign)
        hands = tuple(hand + guess for hand, guess in zip(known, guesses, strict=True))
        return State(hands, stock, shown.call.signs if shown.call else signs, shown)


GAME = Secret
