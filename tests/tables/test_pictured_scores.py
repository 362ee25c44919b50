"""Tables whose score is a picture: what a child can count agrees with the rules, wherever it is drawn."""

from dataclasses import replace

import pytest
from pygame import FRect

from kitty.core.cards import PACK, rank
from kitty.core.game import put
from kitty.core.match import Match
from kitty.core.setup import Setup, seated
from kitty.family.records import Record
from kitty.games.catalogue import open_game
from kitty.games.patiences.alliances import MOST_LEFT, Shown
from kitty.scenes.play.open_hands import lay_open_hands
from kitty.scenes.table.ending import Ending
from kitty.tables.cast.puppets import Still
from kitty.tables.cast.signs import Signing
from kitty.tables.patiences.patience import record_words
from kitty.tables.table import Context, table_for
from kitty.ui.layout import STAGE, Layout
from kitty.ui.looks import Art, CardArt
from kitty.ui.moods import Mood
from kitty.ui.show import Show, Sound
from tests.driver import labels, parts
from tests.playing import changed, let_deal, new_match, play
from tests.tables.test_scenery import layouts


def laid(match):
    table_for(match.game).lay(layout := Layout(), match.sight(0))
    return layout


def pictures(*sprites):
    return [part.name for sprite in sprites for part in parts(sprite.look) if isinstance(part, Art)]


def stills(*sprites):
    return [part.puppet for sprite in sprites for part in parts(sprite.look) if isinstance(part, Still)]


def count(picture, sprites):
    """Of those that stand alone, and are no part of a sign."""
    return sum(pictures(sprite) == [picture] for sprite in sprites.values())


def faces(layout):
    return [s for s in layout.sprites.values() if isinstance(s.look, CardArt) and s.look.name[-2:] in PACK]


def box(sprite):
    return FRect((0, 0), sprite.look.size).move_to(center=sprite.at)


def ended(match):
    layout = laid(match)
    table_for(match.game).finale(show := Show(layout.sprites.values(), layout), match.sight(0))
    return show


def secret(seats, open_hands=False):
    setup = Setup("secret", seated("human", *["easy"] * (seats - 1)), open_hands=open_hands)
    let_deal(match := Match(open_game(setup), 1))
    for _ in match.game.teams:
        play(match, "sign", "wink")
    let_deal(match)
    return match


def turn_up(match, ranks):
    for each in ranks:
        play(match, *next(move for move in match.moves(0) if rank(match.state.faces[move[1]]) == each))
        let_deal(match)


def families():
    let_deal(match := new_match("families", "human"))
    play(match, "ready")
    return match


def test_it_rains_on_the_cards_that_are_too_many():
    match = new_match("alliances", "random", glow="off")
    for sprites in layouts(match):
        assert count("alliances/shower", sprites) == len(match.state.shown.row[MOST_LEFT:])
    assert count("alliances/shower", sprites)


@pytest.mark.parametrize("length", [2, 22, 23, 28, 29, 32])
def test_each_card_of_alliances_is_whole_in_the_row_or_a_guest(length):
    let_deal(match := new_match("alliances", "human"))
    layout = laid(changed(match, stock=(), shown=Shown(PACK[:length], PACK[length:])))
    cards = list(map(box, faces(layout)))
    assert (len(cards), count("alliances/guest", layout.sprites)) == (length, len(PACK) - length)
    assert all(FRect(0, 0, *STAGE.size).contains(card) for card in cards)
    assert all(len(card.collidelistall(cards)) == 1 for card in cards)


@pytest.mark.parametrize("outside", [1, 2, 14])
def test_a_lost_alliances_ends_by_counting_those_in_the_rain(outside):
    let_deal(match := new_match("alliances", "human"))
    row = PACK[: MOST_LEFT + outside]
    show = ended(changed(match, stock=(), shown=Shown(row, PACK[len(row) :])))
    clouds = [each for each in map(show.sprite, show.ids()) if "alliances/storm" in pictures(each)]
    assert [label.content for label in labels(clouds)] == [str(outside)]


def test_the_balloon_takes_its_card_away(driver):
    let_deal(match := new_match("alliances", "human"))
    driver.app.play(match := changed(match, stock=("AC",), shown=Shown(("7H", "KS", "9H"))))
    touchable = (driver.scene.layout.sprites[id] for id in driver.offered())
    driver.click(next(each.id for each in touchable if pictures(each) == ["scenery/parts/balloon"]))
    assert match.state.shown.row == ("7H", "9H")


@pytest.mark.parametrize("seats", [4, 8])
@pytest.mark.parametrize("gesture", ["wink", "yawn"])
def test_secret_pictures_a_call_with_the_sign_only_if_it_was_made(seats, gesture):
    match = secret(seats)
    partner, scores = match.game.partner(0), put(match.state.shown.scores, 0, 8)
    hands = put(match.state.hands, partner, ("KS", "KH", "KC", "KD"))
    match = changed(match, hands=hands, shown=replace(match.state.shown, scores=scores))
    match.play(partner, ("gesture", gesture))
    match.play(0, ("kitty",))
    sign = {(match.players[partner].animal, "wink")} if gesture == "wink" else set()
    for sprites in (laid(match).sprites.values(), ended(match).visitors()):
        assert {(p.who.animal, p.gesture) for p in stills(*sprites) if isinstance(p, Signing)} == sign


@pytest.mark.parametrize("seats", [4, 6, 8])
def test_in_secret_no_call_and_no_open_hand_covers_what_can_be_touched(seats):
    layout = laid(match := secret(seats, open_hands=True))
    own = set(layout.sprites)
    touched = [box(layout.sprites[id]) for id in {gesture.id for gesture in layout.gestures}]
    assert all(len(each.collidelistall(touched)) == 1 for each in touched)
    lay_open_hands(layout, match, 0)
    others = [box(sprite) for id, sprite in layout.sprites.items() if id not in own]
    assert len(others) == 4 * (seats - 1)
    assert all(box(card).collidelist(others) < 0 for card in faces(layout) if card.id in own)


@pytest.mark.parametrize(
    ("hand", "order"), [("9S KH 8C AD", "9K8A"), ("9S KH 8C KD", "KK98"), ("KS KH KC KD", "KKKK")]
)
def test_cards_alike_lie_together_and_four_of_them_wake_the_sign(hand, order):
    match, hand = secret(4), tuple(hand.split())
    shown = replace(match.state.shown, row=("7S", "7H", "7C", "7D"))
    layout = laid(changed(match, hands=put(match.state.hands, 0, hand), shown=shown))
    cards = [card.look.name[-2:] for card in sorted(faces(layout), key=lambda card: card.x)]
    assert "".join(rank(card) for card in cards if card in hand) == order
    assert next(each for each in layout.gestures if each.action == ("gesture", "wink")).glow == (
        order == "KKKK"
    )


def test_in_families_the_cup_is_there_until_the_first_mistake():
    match, cups = families(), []
    for ranks in ("KKKK", "QJ", "QQQQ"):
        turn_up(match, ranks)
        cups.append(count("prizes/cup", laid(match).sprites))
    assert cups == [1, 0, 0]


def test_families_shows_her_record_until_she_begins():
    let_deal(match := new_match("families", "human"))
    record, shown = Record(played=3, won=2), []
    table = table_for(match.game, Context(match.players, [{table_for(match.game).record_name(): record}]))
    for move in (("ready",), match.moves(0)[0]):
        table.lay(layout := Layout(), match.sight(0))
        shown.append(record_words(record) in [label.content for label in labels(layout.sprites.values())])
        if move in match.moves(0):
            play(match, *move)
    assert shown == [True, False]


@pytest.mark.parametrize(
    ("was_stopped", "mood", "sound"), [(False, Mood.GLAD, "good"), (True, Mood.SORRY, "aww")]
)
def test_faces_and_sound_are_glad_of_the_bouquet(was_stopped, mood, sound):
    turn_up(match := families(), "QJ" + "KKKKQQQQJJJJAAAA")
    ending, layout = Ending(table_for(match.game), match.sight(0), was_stopped), laid(match)
    ending.script(show := Show(layout.sprites.values(), layout))
    assert set(ending.moods(False).values()) == {mood}
    assert {cue.name for _, cue in show.cues if isinstance(cue, Sound)} & {"good", "aww", "win"} == {sound}


@pytest.mark.parametrize("limit", [5, 10, 20])
def test_a_jar_holds_a_biscuit_for_each_point_that_may_still_be_lost(limit):
    match = new_match("polignac", "random,random,random", limit=limit)
    for sprites in layouts(match):
        table, biscuits = (
            table_for(match.game),
            [s for s in sprites.values() if pictures(s) == ["polignac/biscuit"]],
        )
        jars = {s.look.tint: s for s in sprites.values() if pictures(s) == ["polignac/jar"]}
        held = [
            sum(jars[table.colour(seat)].holds(each.at) for each in biscuits) for seat in match.game.seats
        ]
        assert held == [max(0, limit - score) for score in match.state.shown.scores]


@pytest.mark.parametrize("seats", range(2, 9))
def test_the_baskets_hold_the_scores_and_the_arrow_bears_the_neighbour(seats):
    match = new_match("sparrow", seats)
    empty, full = (laid(changed(match, scores=(score,) * seats)).sprites for score in (0, 36))
    assert count("sparrow/cherry", full) - count("sparrow/cherry", empty) == 36 * seats
    for roller in match.game.seats:
        sprites = laid(changed(match, rolls=roller)).sprites.values()
        (arrow,) = (stills(each) for each in sprites if "sparrow/arrow" in pictures(each))
        assert [face.who.animal for face in arrow] == [match.players[roller - 1].animal]
