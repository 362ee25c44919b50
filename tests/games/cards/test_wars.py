import pytest

from tests.playing import changed, finish, let_deal, new_match, play


def position(game_id, *piles):
    match = new_match(game_id, len(piles))
    let_deal(match)
    return changed(match, piles=tuple(tuple(pile.split()) for pile in piles))


def fight(match):
    """Plays until somebody collects, and gives the moves that it took."""
    while match.turn and match.state.shown.taker is None:
        play(match, *match.moves(match.turn[0])[0])
    story = " ".join(f"{step.seat}:{step.move[0]}" for step in match.log)
    let_deal(match)
    return story


def sizes(match):
    return match.sight(None).view.sizes


def test_king_beats_queen_beats_jack_beats_king():
    for winner, loser in ("KQ", "QJ", "JK"):
        match = position("royal-war", f"{loser}S {winner}S", f"{winner}H")
        fight(match)
        assert sizes(match) == (1, 2)


def test_equal_courts_go_to_the_next_winner():
    match = position("royal-war", "KS QS JD", "KH JH QD")
    assert fight(match) == "0:flip 1:flip 0:flip 1:flip"
    assert sizes(match) == (5, 1)


def test_no_court_to_turn_loses():
    match = position("royal-war", "KS", "KH JH")
    fight(match)
    assert sizes(match) == (0, 3)


def test_it_is_a_draw_when_nobody_has_a_card():
    for game_id in ("royal-war", "war"):
        match = position(game_id, "KS", "KH")
        fight(match)
        assert match.result.winners == ()


def test_a_tie_below_the_highest_is_no_battle_and_the_winner_leads():
    match = position("war", "8S 7S", "8H 7H", "AS")
    assert fight(match) == "0:flip 1:flip 2:flip"
    assert (sizes(match), match.turn) == ((1, 1, 3), (2,))


def test_only_the_tied_battle_and_a_last_card_goes_face_up():
    match = position("war", "KS AS 7S", "8H 7H", "KH 9D")
    assert fight(match) == "0:flip 1:flip 2:flip 0:cover 0:flip 2:flip"
    assert sizes(match) == (0, 1, 6)


def test_a_covered_card_is_never_shown():
    match = position("war", "KS AS 7S", "KH 9D 8D")
    for verb in ("flip", "flip", "cover"):
        play(match, verb)
    assert "AS" not in repr(match.sight(0))


def test_when_all_the_tied_drop_out_the_next_round_takes_everything():
    match = position("war", "KS", "KH", "7S 9S", "8S TS")
    fight(match)
    assert sizes(match) == (0, 0, 0, 6)


def corsican(*piles):
    return position("corsican-war", *piles)


def flip(match, times):
    for _ in range(times):
        match.play(match.state.shown.seat, ("flip",))


def test_a_failed_challenge_gives_the_pile_to_the_challenger():
    match = corsican("QS 7S", "8H 9H TH")
    flip(match, 3)
    let_deal(match)
    assert sizes(match) == (4, 1)


def test_a_slap_beats_a_challenge_even_from_a_seat_without_cards():
    match = corsican("JS 7S", "JH 9H", "")
    flip(match, 2)
    match.play(2, ("slap",))
    let_deal(match)
    assert sizes(match) == (1, 1, 2)


def test_a_wrong_slap_costs_a_card_and_locks_the_hand():
    match = corsican("7S 8S 9S", "7H 9H")
    flip(match, 1)
    match.play(0, ("slap",))
    flip(match, 1)
    assert sizes(match) == (1, 1)
    assert (match.moves(0), match.moves(1)) == ((), [("slap",)])


def test_a_pair_can_be_slapped_until_it_is_covered():
    match = corsican("7S 8S 9S", "7H 9H")
    flip(match, 2)
    match.deal()  # A second and a half goes by.
    covered = changed(match)
    match.play(1, ("slap",))
    let_deal(match)
    assert sizes(match) == (2, 3)
    flip(covered, 1)
    covered.play(1, ("slap",))
    assert sizes(covered) == (1, 0)


def test_running_out_fails_a_challenge():
    match = corsican("AS 7S", "8H", "9D TD")
    flip(match, 2)
    assert match.state.shown.taker == 0


@pytest.mark.parametrize(
    ("answer", "flips", "taker"),
    [("8H 9H TH 7H 7D", 5, 0), ("8H KH 9H", 3, 1), ("8H 9H", 3, 0), ("8H KH", 3, 1)],
)
def test_a_challenge_made_with_a_last_card_is_played_out(answer, flips, taker):
    match = corsican("AS", answer)
    for _ in range(flips):
        assert match.state.shown.taker is None
        flip(match, 1)
    assert match.state.shown.taker == taker


@pytest.mark.parametrize("seats", [2, 4])
def test_a_short_war_goes_to_the_first_who_takes_seven_rounds(seats):
    for seed in range(10):
        result = finish(match := new_match("war", seats, seed, length="short"))
        taken = [event.seat for event in match.sight(None).events if event.name == "collected"]
        assert result.winners == (taken[-1],)
        assert result.scores == tuple(map(taken.count, range(seats)))
        assert max(result.scores) == 7 or 32 in match.sight(None).view.sizes
