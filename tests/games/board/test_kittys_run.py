from kitty.core.grid import NAMED
from tests.diagrams import go, moves, position, refusal, standing_on
from tests.playing import play

SEVEN_CARDS = ("7S", "8S", "9S", "TS", "JS", "QS", "KS")


def test_a_counter_goes_any_way_but_sideways():
    match = position("kittys-run", "d4", "d5 e4")
    assert moves(match) == {"d4-c5", "d4-e5", "d4-c3", "d4-d3", "d4-e3", "d4-d6"}
    assert refusal(match, "d4-f4") == "Any way you like, but never sideways!"


def test_victims_go_back_one_at_a_time_and_each_earns_a_new_rank():
    match = go(position("kittys-run", "d2", "d3 e5 h8", state={"runs": ((), ("7S",))}), "d2-d4-f6")
    assert len(match.moves(0)) == 62
    play(match, "place", NAMED["a1"])
    play(match, "take", "7H")
    play(match, "place", NAMED["d2"])
    assert [card[0] for _, card in match.moves(0)] == list("89TJQKA")
    play(match, "take", "AD")
    assert (standing_on(match, 1), match.state.runs[0], match.turn) == (
        {"a1", "d2", "h8"},
        ("7H", "AD"),
        (1,),
    )


def test_the_eighth_rank_wins():
    match = go(position("kittys-run", "d2", "d3", state={"runs": (SEVEN_CARDS, ())}), "d2-d4")
    play(match, "place", NAMED["a1"])
    play(match, "take", "AD")
    assert (match.result.winners, match.result.scores) == ((0,), (8, 0))


def test_no_move_passes_and_more_ranks_wins_at_the_limit():
    match = position("kittys-run", "a1", "a2 a3 b2 c3", state={"runs": ((), ("7S",)), "played": 299})
    assert moves(match) == {"pass"}
    play(match, "pass")
    assert match.result.winners == (1,)
