from hypothesis import given
from hypothesis import strategies as st

from kitty.games.cards.old_bachelor import Shown
from tests.playing import changed, finish, new_match, play


def fanned(*hands):
    hands = tuple(tuple(hand.split()) for hand in hands)
    match = changed(new_match("old-bachelor", len(hands)), hands=hands, shown=Shown())
    play(match, "fan", luck=hands[0])
    return match


def test_the_next_holder_picks_pairs_and_holds_out_their_own_fan():
    match = fanned("7S JS", "", "7H 8H", "8S")
    assert (match.turn, match.moves(2)) == ((2,), [("take", 0), ("take", 1)])
    play(match, "take", 0)
    assert match.moves(2) == [("pair", "7")]
    play(match, "pair", "7")
    match.deal()
    assert (match.state.shown.giver, match.turn) == (2, (3,))


def test_only_the_two_players_learn_which_card_went():
    match = fanned("7S JS", "7H 8H", "8S")
    play(match, "take", 1)
    assert [match.news(seat)[0].secret for seat in (0, 1, 2, None)] == [("JS",), ("JS",), (), ()]


def test_the_holder_cannot_see_the_order_of_the_fan():
    assert fanned("7S JS", "7H").sight(0).view == fanned("JS 7S", "7H").sight(0).view


@given(st.integers(2, 4), st.integers())
def test_everyone_wins_but_the_jack(seats, seed):
    match = new_match("old-bachelor", seats, seed)
    winners = finish(match).winners
    assert [hand for seat, hand in enumerate(match.state.hands) if seat not in winners] == [("JS",)]


@given(st.integers(2, 4), st.integers(0, 10**6))
def test_a_short_game_deals_the_jack_and_a_few_pairs_and_nobody_begins_with_one(seats, seed):
    match = new_match("old-bachelor", seats, seed, length="short")
    match.deal()
    ranks = [[card[0] for card in hand] for hand in match.state.hands]
    assert all(hand and len(set(hand)) == len(hand) for hand in ranks)
    assert sum(map(len, ranks)) == (9 if seats == 2 else 13)
    assert len(finish(match).winners) == seats - 1
