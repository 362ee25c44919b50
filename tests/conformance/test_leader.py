"""Who leads a stopped game: whoever was ahead when everyone last had had as many turns, with nothing undecided.

The games find that moment from their states. Here it is counted from what the players saw happen.
"""

from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from kitty.core import saves
from kitty.core.game import DEALER
from kitty.core.grid import named
from kitty.core.match import NEXT_LEG, Match, Position
from kitty.core.result import NO_LEADER, Result
from kitty.games.catalogue import GAMES, open_game
from kitty.players.simulation import play_on
from tests.diagrams import go
from tests.driver import clicks, labels
from tests.playing import changed, let_deal, new_match, play, roll

CLEARED_BY = {
    "war": {"dealt", "collected"},
    "royal-war": {"dealt", "collected"},
    "corsican-war": {"dealt", "collected"},
    "polignac": {"took"},
    "brelan": {"won", "refunded"},
    "secret": {"kitty", "counter"},
    "royal-family": {"crowned", "all-out"},
}
"""Games in which everyone plays into one trick or round, with the events that settle it."""

TURN_ENDS = {
    "goose": lambda news: not any(e.name == "landed" and e.args[0] == "goose" for e in news),
    "mini-memo": lambda news: news[0].name == "missed",
    "families": lambda news: news[0].name in ("missed", "kept"),
    "vise-juste": lambda news: news[0].name == "thrown",
}
"""Whether a move ended a turn, where the next to move does not tell."""

TABLES = [
    *(
        (id, n, {})
        for id, e in GAMES.items()
        for n in sorted({e.min_players, min(3, e.max_players), e.max_players})
        if n >= e.min_players
    ),
    ("war", 2, {"length": "short"}),
    ("golf", 2, {"course": "garden"}),
    ("mini-memo", 2, {"pairs": 6}),
]


class Umpire:
    """Watches a match, and keeps the state of the last moment at which it was even."""

    def __init__(self, match):
        self.match, self.id, self.count = match, match.game.setup.game, len(match.players)
        self.even, self.turns, self.moves_seen = match.state, 0, []

    def watch(self):
        match = self.match
        if self._is_even(match.log[-1].seat, match.news(None)):
            self.even = match.state

    def _passes(self, seats):
        """The turn goes so many seats on; those passed over have had theirs. True if a round is complete."""
        rounds, self.turns = self.turns // self.count, self.turns + seats
        return self.turns // self.count > rounds

    def _is_even(self, mover, news):
        match, id, names = self.match, self.id, [event.name for event in news]
        self.moves_seen.append(mover)
        onward = (match.turn[0] - mover - 1) % self.count + 1
        if self.count == 1 or GAMES[id].family == "magic":
            return True
        if id in CLEARED_BY:
            return bool(CLEARED_BY[id].intersection(names))
        if id == "koreno":
            return self.moves_seen.count(0) == self.moves_seen.count(self.count - 1) and mover % 2 == 1
        if id == "kibble":
            rolls = sum(event.name == "rolled" for event in match.sight(None).events)
            return match.moves(match.turn[0]) == [("roll",)] and rolls % 2 == 0
        if id == "old-bachelor":
            return self._is_even_at_old_bachelor()
        if id == "golf" and match.game.setup.options["course"] != "classic":
            return match.turn == (DEALER,)
        if id == "golf":
            is_over = "flicked" in names and (match.turn != (mover,) or "rested" in names)
            return "set-out" in names or (is_over and self._passes(1 + names.count("rested")))
        if id in TURN_ENDS:
            return "dealt" in names or (TURN_ENDS[id](news) and self._passes(onward if id == "goose" else 1))
        return match.turn != (mover,) and self._passes(onward)

    def _is_even_at_old_bachelor(self):
        """Looks ahead, past the dealer's fan, to see whether the next take begins a round."""
        match = self.match
        if match.turn != (DEALER,):
            return False
        ahead = Match(match.game, 1, match.position)
        ahead.deal()
        order = [*range(1, self.count), 0]
        last = next((line.seat for line in reversed(match.log) if line.move[0] == "take"), 0)
        return order.index(ahead.turn[0]) <= order.index(last)


def stopped(match):
    """A copy, so that the match itself goes on."""
    copy = Match(match.game, match.seed, match.origin)
    for line in match.log:
        copy.play(*line)
    copy.stop()
    return copy


@pytest.mark.parametrize(("game_id", "seats", "options"), TABLES, ids=str)
@pytest.mark.parametrize(("games", "moves"), [(1, 50), pytest.param(8, 150, marks=pytest.mark.full)])
def test_stopping_at_each_move_names_the_leader_of_the_last_even_moment(
    game_id, seats, options, games, moves
):
    for seed in range(games):
        match = new_match(game_id, seats, seed, **options)
        game, umpire = match.game, Umpire(match)
        for _ in islice(play_on(match), moves):
            if match.result or any(game.is_out_of_reach(match.state, seat) for seat in game.seats):
                break
            umpire.watch()
            ended, expected = stopped(match), game.standing(umpire.even)
            assert ended.result == expected, match.log
            is_overtaken = game.standing(match.state).leader not in (None, expected.leader)
            assert match.sight(None).standing in (expected, *[NO_LEADER] * is_overtaken)
            assert game.standing(game.imagine(ended.sight(None), match.rng(None))) == expected


@pytest.mark.parametrize("game_id", [id for id, e in GAMES.items() if e.max_players > 1])
def test_nobody_gains_by_stopping_after_the_first_move_and_the_game_can_be_taken_up_again(game_id):
    match = new_match(game_id, max(2, GAMES[game_id].min_players))
    for _ in play_on(match):
        if match.log[-1].seat != DEALER:
            break
    turn = match.turn
    match.stop()
    assert match.result.shared or not match.result.winners
    resumed = saves.load(saves.dump(match), open_game)
    assert (resumed.state, resumed.log, resumed.turn, resumed.result) == (match.state, match.log, turn, None)


def test_war_at_sixteen_each_stopped_after_one_card_is_level():
    match = new_match("war")
    match.deal()
    play(match, "flip")
    match.stop()
    assert (match.result.winners, match.result.scores) == ((0, 1), (16, 16))
    assert match.sight(None).view.sizes == (16, 16)


def test_a_missed_turn_counts_as_a_turn():
    match = changed(new_match("goose"), squares=(17, 15))
    roll(match, 2, 1)  # The first goose is in the hotel, and the second plays twice.
    assert stopped(match).result.winners == (0,)
    roll(match, 5)
    assert stopped(match).result.winners == (1,)


def test_an_extra_roll_belongs_to_its_turn():
    match = changed(new_match("goose"), squares=(7, 10))
    roll(match, 2, 4)
    assert (match.state.squares, stopped(match).result.winners) == ((13, 10), (1,))
    roll(match, 1)
    assert stopped(match).result.winners == (0,)


def test_a_match_opened_in_the_middle_of_a_round_has_no_leader_until_that_round_ends():
    match = new_match("flea")
    roll(match, 6)
    match = Match(match.game, 1, match.position)
    assert (match.standing.winners, match.standing.scores) == ((0, 1), None)
    roll(match, 2)
    assert (match.standing.winners, match.standing.scores) == ((0,), (6, 2))
    assert Match(match.game, 1, match.position).standing == match.standing


def test_a_lead_in_the_second_race_does_not_undo_a_win_in_the_first():
    match = new_match("formula-one", races_to_win=2)
    for _ in play_on(match):
        if match.log[-1].move == NEXT_LEG:
            break
    (winner,) = match.legs[0].winners
    while len(match.legs) == 1:
        assert (match.standing.winners, sum(match.standing.scores)) == ((winner,), 1)
        next(play_on(match))


def test_a_round_of_a_later_game_begins_with_whoever_began_that_game():
    game = new_match("indian-tournament", games=3).game
    second = replace(game.start_leg(1), counters=(named("a1 b1 c1 d1 c4"), named("a8 b8 c8 d8 d5 g6")))
    match = Match(game, 1, Position(second, (Result((0,), (20, 10)),)))
    go(match, "d5-b3")  # Pink begins, and pays five for a capture.
    assert match.standing.scores == (20, 10)
    go(match, "a1-a2")
    assert match.standing.scores == (20, 5)


@pytest.mark.parametrize("game_id", ["mini-memo", "six-throws", "sparrow", "royal-family", "lucky-pigs"])
def test_whoever_is_out_of_reach_wins_a_stopped_game_with_the_scores_on_the_table(game_id):
    found = 0
    for seed in range(12):
        match = new_match(game_id, "easy,random", seed)
        for _ in play_on(match, 0.01):
            for seat in match.game.seats:
                if not match.result and match.game.is_out_of_reach(match.state, seat):
                    found += 1
                    assert match.standing.winners == (seat,)
                    assert match.standing.scores == match.game.standing(match.state).scores
    assert found


def test_stopping_a_memory_game_does_not_turn_its_cards_up_again():
    match = new_match("families", 2)
    let_deal(match)
    for move in (("ready",), ("ready",), ("turn", 0)):
        play(match, *move)
    match.stop()
    assert len(set(match.sight(None).view.faces)) == 1


@pytest.mark.parametrize(
    ("game_id", "options"),
    [
        *((id, {}) for id, e in GAMES.items() if e.max_players > 1 and e.family != "magic"),
        ("golf", {"course": "garden"}),
    ],
    ids=str,
)
def test_the_table_behind_the_results_card_shows_the_cards_scores_and_winner(driver, game_id, options):
    match = new_match(
        game_id, ",".join(["human"] + ["easy"] * max(1, GAMES[game_id].min_players - 1)), 3, **options
    )
    for _ in islice(play_on(match, 0.005), 3 if match.game.has_one_turn else 9):
        pass
    if match.result:
        match.undo()
    driver.app.play(match)
    scene = driver.scene
    clicks(driver, "button/pause", "flag", "lose")
    driver.rest()
    assert match.is_stopped and scene in driver.box.scenes
    for seat, score in enumerate(match.result.shown_scores or ()):
        badge = scene.layout.seat_sprite(seat)
        shown = [label.content for label in labels([badge] if badge else [])]
        numbers = [each for each in shown if isinstance(each, str) and each.isdigit()]
        assert numbers in ([], [str(score)])
    assert "rosette" not in scene.layout.sprites or match.result.leader is not None


def test_the_rosette_never_sits_on_someone_whom_the_table_shows_behind():
    overtaken = 0
    for seed in range(5):
        match = new_match("mini-memo", "easy,easy", seed, pairs=6)
        for _ in play_on(match, 0.01):
            pairs, shown = Counter(seat for seat, _ in match.state.kept), match.sight(None).standing.leader
            assert shown is None or pairs[shown] >= pairs[1 - shown]
            overtaken += shown != match.standing.leader
    assert overtaken
