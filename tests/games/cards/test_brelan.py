from kitty.core.cards import PACK, without
from kitty.core.game import DEALER
from tests.playing import finish, new_match, play


def stacked(top, seats=3):
    match = new_match("brelan", seats)
    play(match, "shuffle", luck=(*top.split(), *without(PACK, top.split())))
    return match


def one_deal(match):
    while match.turn != (DEALER,):
        play(match, *match.moves(match.turn[0])[0])
    match.deal()
    return match.state.shown


def test_left_over_counters_stay_in_the_box():
    assert new_match("brelan", 5).state.shown.counters == (4,) * 5


def test_the_highest_brelan_takes_the_pot_and_every_shown_one_is_put_aside():
    shown = one_deal(stacked("7S 7H 7C  KS KH KC  AS AH 8S"))
    assert shown.counters == (7, 10, 7)
    assert shown.hands == ((), (), ("8S", "AS", "AH"))


def test_the_pot_waits_and_hands_are_kept():
    match = stacked("7S 7H 8C  KS KH 9C  AS AH 8S  7C 9S TS  JS QS 8H  JH QH TH")
    assert one_deal(match).staked == (1, 1, 1)
    assert one_deal(match).counters == (12, 6, 6)


def test_the_last_deal_is_as_many_cards_as_go_round():
    match = stacked("", seats=4)
    finish(match)
    drawn = [
        len(event.args) for event in match.sight(None).events if event.name == "drew" and event.seat == 0
    ]
    assert drawn[:3] == [3, 3, 2]


def test_one_player_wins_and_no_counter_is_lost():
    for seed in range(60):
        result = finish(new_match("brelan", 4, seed))
        assert (len(result.winners), sum(result.scores)) == (1, 24)
