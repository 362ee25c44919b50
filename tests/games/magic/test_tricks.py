"""Every trick works by its method alone, for every choice that a volunteer can make."""

from dataclasses import replace
from itertools import combinations, product

import pytest

from kitty.core.cards import PACK
from kitty.core.game import DEALER
from kitty.games.magic import by_heart, found_card, guessed_cards, king_and_queen, seer, trick
from kitty.players import computer
from kitty.players.simulation import play_on, simulate
from tests.playing import finish, new_match, play, rules

TRICKS = {"guessed-cards": 5, "seer": 1, "king-and-queen": 1, "found-card": 1, "by-heart": 1}


def audience(game_id, magician, volunteer="human"):
    return ",".join([magician, *[volunteer] * TRICKS[game_id]])


def watching(game_id, seed=1):
    return let_the_cat(new_match(game_id, audience(game_id, "hard"), seed))


def let_the_cat(match):
    while match.turn in ((DEALER,), (0,)):
        seat = match.turn[0]
        match.play(seat, match.moves(seat)[0] if seat == DEALER else computer.choose(match, seat, "hard"))
    return match


def do(match, *moves):
    for move in moves:
        play(match, *move)
        let_the_cat(match)
    return match


def worked(match):
    return match.state.act == trick.OVER and not match.state.failed


def pile_with(match, card):
    return next(pile for pile in guessed_cards.PILES if card in match.state.piles[pile])


def test_guessed_cards_finds_every_choice_of_card():
    for places in product(range(5), repeat=5):
        match = watching("guessed-cards", seed=sum(places))
        cards = [match.sight(seat).view.piles[seat][place] for seat, place in enumerate(places, start=1)]
        do(match, *[trick.GO] * 5)
        for card in cards:
            assert do(match, ("point", pile_with(match, card))).state.answers[-1] == card
            do(match, ("judge", "yes"))
        assert worked(match)


def test_pointing_at_the_wrong_pile_goes_wrong_and_the_cat_offers_to_go_over_it():
    match = watching("guessed-cards")
    card = match.state.piles[1][0]
    do(match, *[trick.GO] * 5)
    do(match, ("point", next(pile for pile in guessed_cards.PILES if pile != pile_with(match, card))))
    assert match.state.answers[-1] != card
    do(match, ("judge", "no"))
    assert trick.REVIEW in match.moves(1)
    assert do(match, trick.REVIEW, trick.GO).result.winners == ()


def read_minds(cards, slip=0):
    match = watching("seer")
    for card in cards:
        do(match, ("pick", match.state.piles[seer.STOCK].index(card)))
    return do(match, *(("take", 15 - seer.value(card) + slip) for card in cards), trick.GO)


def test_the_seer_names_all_4960_triples():
    triples = list(combinations(PACK, 3))
    assert len(triples) == 4960
    assert all(worked(read_minds(cards)) for cards in triples)


def test_the_rulebooks_example_and_a_miscount():
    match = read_minds(("AS", "JH", "7D"))
    assert (match.state.answers, len(match.state.piles[seer.COUNTED])) == ((28,), 12)
    assert read_minds(("AS", "JH", "7D"), slip=1).state.answers == (25,)


def test_king_and_queen_survives_all_cuts():
    for top, *cuts in product(range(2), *[range(1, 8)] * 3):
        assert worked(
            do(watching("king-and-queen", sum(cuts)), ("stack", top), *(("cut", depth) for depth in cuts))
        )


def test_found_card_finds_every_card_after_every_cut():
    for place, depth in product(range(32), range(1, 32)):
        match = watching("found-card")
        card = match.state.piles[found_card.HELD][place]
        do(match, ("pick", place), *[trick.GO] * 3, ("cut", depth))
        assert worked(match)
        assert match.state.answers == (card,)


def test_by_heart_goes_through_a_whole_pack():
    match = do(watching("by-heart"), *[trick.GO] * 28)
    assert worked(match)
    assert sorted(match.state.answers) == sorted(PACK)


@pytest.mark.parametrize("game_id", TRICKS)
@pytest.mark.parametrize("volunteer", ["random", "hard"])
def test_a_hard_magician_is_always_right_and_a_random_one_mostly_wrong(game_id, volunteer):
    assert simulate(rules(game_id, audience(game_id, "hard", volunteer)), 60, 1).wins[0] == 60
    assert simulate(rules(game_id, audience(game_id, "random", volunteer)), 60, 1).wins[0] < 15


def magicians_sights(match, moves):
    """All that the magician is shown, move by move, while the volunteer does these things."""
    sights = []
    for move in moves:
        play(match, *move)
        sights.append(match.sight(0))
    return sights


def test_the_magician_cannot_tell_which_card_is_thought_of():
    sights = []
    for place in range(5):
        match = new_match("guessed-cards", audience("guessed-cards", "hard", "hard"))
        match.deal()
        play(match, "go", luck=match.state.piles[1][place])
        while match.state.act != "point":
            match.play(match.turn[0], match.moves(match.turn[0])[0])
        sights.append(match.sight(0))
    assert all(sight == sights[0] for sight in sights)


def test_the_seer_learns_nothing_until_the_pack_is_handed_over():
    one, other = (
        magicians_sights(watching("seer"), [("pick", place)] * 3 + [("take", taken)] * 3)
        for place, taken in ((0, 4), (9, 8))
    )
    assert one == other


@pytest.mark.parametrize(
    ("game_id", "secret", "until"),
    [
        ("found-card", lambda state: state.piles[found_card.LAID][-1:], "name"),
        ("king-and-queen", lambda state: sum(state.piles[king_and_queen.EIGHT :], ()), trick.END),
        ("seer", lambda state: state.piles[seer.CHOSEN], trick.END),
        ("by-heart", lambda state: state.piles[by_heart.HELD] * (state.act != "check"), trick.END),
    ],
)
def test_the_magicians_view_never_holds_the_secret_before_the_method_gives_it(game_id, secret, until):
    match, checked = new_match(game_id, "hard,hard"), 0
    for _ in play_on(match):
        if match.state.act == until:
            break
        known = repr(replace(match.sight(0), moves=()))
        assert [card for card in secret(match.state) if repr(card) in known] == []
        checked += bool(secret(match.state))
    assert checked > 3


@pytest.mark.parametrize("game_id", TRICKS)
def test_a_lesson_opens_behind_a_curtain_and_ends_with_a_real_pack(game_id):
    match = new_match(game_id, audience(game_id, "human", "hard"), mode="learn")
    acts = [match.state.act] + [match.state.act for _ in play_on(match)]
    frame = [act for act in acts if act in trick.FRAME]
    assert frame == ["curtain", "shuffle", "over", "practise", "shuffle", "over", "real-pack", "end"]
    assert finish(match).winners == (0,)


def test_practice_gives_feedback_on_a_slip():
    match = new_match("seer", "human,hard", mode="learn")
    for _ in play_on(match):
        if match.state.act == "name" and not match.state.lesson:
            break
    play(match, *next(move for move in match.moves(0) if move not in match.game.proper(match.state)))
    assert [(event.name, *event.secret) for event in match.news(0)] == [
        ("name",),
        ("checked", "slip"),
        ("flop",),
    ]
