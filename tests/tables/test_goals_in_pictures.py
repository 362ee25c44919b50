"""Tables whose score is a picture: the picture agrees with the rules."""

from dataclasses import replace
from itertools import pairwise
from math import dist

import pytest

from kitty.core.cards import PACK, rank
from kitty.core.game import put
from kitty.core.match import Match
from kitty.core.setup import Setup, seated
from kitty.family.records import Record
from kitty.games.catalogue import open_game
from kitty.games.patiences.alliances import MOST_LEFT, Shown
from kitty.scenes.play.open_hands import lay_open_hands
from kitty.scenes.table.ending import Ending
from kitty.tables.patiences.families.house import card_face, window
from kitty.tables.patiences.patience import record_words
from kitty.tables.table import Context, table_for
from kitty.ui.layout import STAGE, Layout
from kitty.ui.lettering import Label
from kitty.ui.looks import Art
from kitty.ui.moods import Mood
from kitty.ui.show import Show, Sound
from kitty.ui.svg import ART
from tests.driver import parts
from tests.playing import changed, let_deal, new_match, play
from tests.tables.test_scenery import layouts, named


def laid(match):
    table_for(match.game).lay(layout := Layout(), match.sight(0))
    return layout


def numbers(sprite):
    return [part.content for part in parts(sprite.look) if isinstance(part, Label)]


def pictures(sprite):
    return [part.name for part in parts(sprite.look) if isinstance(part, Art)]


def test_it_rains_on_the_cards_that_are_too_many():
    match = new_match("alliances", "random", glow="off")
    for sprites in layouts(match):
        wet = [cloud.id.removeprefix("rain/") for cloud in named(sprites, "rain/")]
        assert wet == list(match.state.shown.row[MOST_LEFT:])
        assert numbers(sprites["storm"]) == [str(len(wet))]
    assert wet


@pytest.mark.parametrize("length", [22, 23, 28, 29, 32])
def test_the_longest_rows_stay_on_the_stage_and_no_card_covers_another(length):
    let_deal(match := new_match("alliances", "human"))
    cards = named(laid(changed(match, stock=PACK[length:], shown=Shown(PACK[:length]))).sprites, "card/")
    assert len(cards) == length
    for card in cards:
        assert STAGE.holds((card.x - card.look.size[0] / 2, card.y))
        assert [other for other in cards if other.holds(card.at, 2 * card.look.size[0])] == [card]


@pytest.mark.parametrize("outside", [1, 2, 14])
def test_a_lost_alliances_ends_on_a_close_up_with_one_count_of_those_in_the_rain(outside):
    let_deal(match := new_match("alliances", "human"))
    row = PACK[: MOST_LEFT + outside]
    match = changed(match, stock=(), shown=Shown(row, PACK[len(row) :]))
    sprites = laid(match).sprites
    table_for(match.game).close(
        show := Show(sprites.values(), Layout(sprites=sprites)), match.sight(0).view, False
    )
    last = [show.sprite(id) for id in show.ids()]
    assert [numbers(each) for each in last if "alliances/storm" in pictures(each)] == [[str(outside)]]
    assert sum("alliances/canopy" in pictures(each) for each in last) == min(outside, 3)


@pytest.mark.parametrize("seats", [4, 6, 8])
def test_each_of_secrets_calls_has_its_picture_and_its_own_room(seats):
    let_deal(match := new_match("secret", ",".join(["human"] + ["easy"] * (seats - 1))))
    for _ in match.game.teams:
        play(match, "sign", "wink")
    let_deal(match)
    game, sprites = match.game, laid(match).sprites
    calls = [sprites["do/kitty"], *(sprites[f"do/counter/{team}"] for team in game.teams[1:])]
    assert "secret/megaphone" in pictures(calls[0]) and stand_apart(calls)
    assert all("signs/stop" in pictures(stop) for stop in calls[1:])
    for team, call in enumerate(calls):
        sofa = sprites[f"sofa/{team}"]
        assert sofa.holds((call.x, sofa.y)) and not sprites["tray"].holds(call.at)
        assert [s for s in game.seats if sofa.holds(sprites[f"head/{s}"].at)] == [team, game.partner(team)]
    hand = sorted((sprites[f"card/{card}"] for card in match.state.hands[0]), key=lambda card: card.x)
    line = [sprites["fold/decoys"], *hand, sprites["meter"], sprites["do/gesture/wink"]]
    assert stand_apart(line) and all(sprites["tray"].holds(each.at) for each in line)


@pytest.mark.parametrize(("gesture", "shown"), [("wink", ["gestures/bear-wink"]), ("yawn", [])])
def test_secrets_finale_acts_out_the_call_as_it_happened(gesture, shown):
    let_deal(match := new_match("secret", "human,easy,easy,easy"))
    for _ in match.game.teams:
        play(match, "sign", "wink")
    let_deal(match)
    hands = put(match.state.hands, 2, ("KS", "KH", "KC", "KD"))
    match = changed(match, hands=hands, shown=replace(match.state.shown, scores=(8, 0)))
    match.play(2, ("gesture", gesture))
    match.play(0, ("kitty",))
    sprites = laid(match).sprites
    table_for(match.game).finale(show := Show(sprites.values(), Layout(sprites=sprites)), match.sight(0))
    story = [name for each in show.visitors() for name in pictures(each)]
    beats = [name for name in story if name.startswith(("cards/KD", "gestures/", "secret/mega", "prizes/"))]
    assert list(dict.fromkeys(beats)) == ["cards/KD", *shown, "secret/megaphone", "prizes/cup"]
    assert "verdict" not in sprites and not show.ids("finale/act/")


def stand_apart(line):
    edges = [0, *(each.x + side * each.look.size[0] / 2 for each in line for side in (-1, 1)), STAGE.width]
    return all(right - left >= 8 for left, right in pairwise(edges))


def test_cards_alike_lie_together_and_four_of_them_wake_the_sign():
    let_deal(match := new_match("secret", "human,easy,easy,easy"))
    for _ in match.game.teams:
        play(match, "sign", "wink")
    let_deal(match)
    shown = replace(match.state.shown, row=("7S", "7H", "7C", "7D"))

    def holding(*hand):
        layout = laid(changed(match, hands=(hand, *match.state.hands[1:]), shown=shown))
        order = sorted(hand, key=lambda card: layout.sprites[f"card/{card}"].x)
        sign = next(each for each in layout.gestures if each.action == ("gesture", "wink"))
        for drag in (each for each in layout.gestures if each.id == "card/7S"):
            assert drag.route[-1].at == layout.sprites[f"card/{drag.action[1]}"].at
        return "".join(map(rank, order)), [each.id for each in named(layout.sprites, "alike/")], sign.glow

    assert holding("9S", "KH", "8C", "AD") == ("9K8A", [], False)
    assert holding("9S", "KH", "8C", "KD") == ("KK98", ["alike/2"], False)
    assert holding("KS", "KH", "KC", "KD") == ("KKKK", ["alike/4"], True)


def test_the_balloon_takes_its_card_away(driver):
    let_deal(match := new_match("alliances", "human"))
    driver.app.play(match := changed(match, stock=("AC",), shown=Shown(("7H", "KS", "9H"))))
    driver.click("ally/KS/balloon")
    assert match.state.shown.row == ("7H", "9H")


def test_each_family_is_a_climb_to_the_cup_or_after_a_mistake_to_the_bouquet():
    let_deal(match := new_match("families", "human"))
    play(match, "ready")

    def turn(*ranks):
        for each in ranks:
            play(match, *next(move for move in match.moves(0) if rank(match.state.faces[move[1]]) == each))
        let_deal(match)
        return laid(match).sprites

    start, up, slipped, on = laid(match).sprites, turn(*"KKKK"), turn(*"QJ"), turn(*"QQQQ")
    assert start["climber"].y > up["climber"].y == slipped["climber"].y > on["climber"].y
    assert all(pictures(each["posy"]) == ["families/bouquet"] for each in (start, up, slipped))
    assert "prizes/cup" in pictures(up["cup"]) and "cup" not in slipped
    assert "aim/cup" in up and "aim/posy" in slipped and "aim/cup" not in slipped
    assert [len(named(each, "awaited/")) for each in (start, up, slipped, on)] == [16, 12, 12, 8]
    begun = turn("J")
    assert [begun["photo/0/2"].holds(each.at) for each in named(begun, "awaited/J")] == [True] * 4
    assert sum(each.alpha == 1 for each in named(begun, "awaited/")) == 1
    assert "cup" not in turn(*"JJJ") and "cup" not in turn(*"AAAA")


def test_families_shows_her_record_until_she_begins():
    let_deal(match := new_match("families", "human"))
    album = {table_for(match.game).record_name(): Record(played=3, won=2)}
    table = table_for(match.game, Context(match.players, [album]))
    table.lay(layout := Layout(), match.sight(0))
    assert numbers(layout.sprites["record"]) == [record_words(table.record)]


def test_the_aces_of_families_are_four_alike_on_the_card_and_in_the_window():
    for card in (each for each in PACK if rank(each) == "A"):
        assert "families/dragon" in [part.name for part in parts(window(card)) if isinstance(part, Art)]
        assert "families/dragon" in (ART / f"{card_face(card, 100).name}.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("was_stopped", "mood", "sound"), [(False, Mood.GLAD, "good"), (True, Mood.SORRY, "aww")]
)
def test_faces_and_sound_are_glad_of_the_bouquet(was_stopped, mood, sound):
    match = new_match("families", "human")
    let_deal(match)
    play(match, "ready")
    for each in "QJ" + "KKKKQQQQJJJJAAAA":
        play(match, *next(move for move in match.moves(0) if rank(match.state.faces[move[1]]) == each))
        let_deal(match)
    ending, sprites = Ending(table_for(match.game), match.sight(0), was_stopped), laid(match).sprites
    ending.script(show := Show(sprites.values(), Layout(sprites=sprites)))
    assert not ending.is_happy and set(ending.moods(False).values()) == {mood}
    assert {cue.name for _, cue in show.cues if isinstance(cue, Sound)} & {"good", "aww", "win"} == {sound}


@pytest.mark.parametrize("families", range(4, 9))
def test_every_card_of_families_is_well_inside_the_walls(families):
    let_deal(match := new_match("families", "human", families=families))
    sprites = laid(match).sprites
    for card in named(sprites, "thing/"):
        assert (
            abs(card.x - sprites["house"].x) + card.look.size[0] / 2 < sprites["house"].look.size[0] / 2 - 44
        )


@pytest.mark.parametrize("seats", [4, 8])
@pytest.mark.parametrize(("gesture", "shown"), [("wink", ["wink"]), ("yawn", [])])
def test_a_call_shows_a_sign_only_on_whoever_really_made_it(seats, gesture, shown):
    let_deal(match := new_match("secret", ",".join(["human"] + ["easy"] * (seats - 1))))
    for _ in match.game.teams:
        play(match, "sign", "wink")
    let_deal(match)
    match.play(partner := match.game.partner(0), ("gesture", gesture))

    def signs(id):
        names = pictures(laid(match).sprites[id])
        return [name.rpartition("-")[2] for name in names if name.startswith("gestures/")]

    assert "verdict" not in laid(match).sprites and not signs(f"head/{partner}")
    match.play(0, ("kitty",))
    assert signs("verdict") == signs(f"head/{partner}") == shown
    assert not any(signs(f"head/{seat}") for seat in match.game.seats if seat != partner)


@pytest.mark.parametrize("seats", [4, 6, 8])
def test_secrets_open_hands_leave_the_row_in_sight(seats):
    let_deal(match := Match(open_game(Setup("secret", seated(*["easy"] * seats), open_hands=True)), 1))
    for _ in match.game.teams:
        play(match, "sign", "wink")
    let_deal(match)
    lay_open_hands(layout := laid(match), match, 0)
    lowest = max(card.y + card.look.size[1] / 2 for card in named(layout.sprites, "open/"))
    assert all(lowest <= card.y - card.look.size[1] / 2 for card in named(layout.sprites, "card/"))


@pytest.mark.parametrize("limit", [5, 10, 20])
def test_a_jar_holds_a_biscuit_for_each_point_that_may_still_be_lost(limit):
    match = new_match("polignac", "random,random,random", limit=limit)
    for sprites in layouts(match):
        for seat, score in enumerate(match.state.shown.scores):
            biscuits = named(sprites, f"biscuit/{seat}/")
            assert len(biscuits) == max(0, limit - score)
            assert numbers(sprites[f"left/{seat}"]) == [str(len(biscuits))]
            if not match.state.shown.trick:
                assert match.standing.shown_scores[seat] == len(biscuits), (
                    "the voice counts what the table shows"
                )
            assert all(sprites[f"jar/{seat}"].holds(biscuit.at) for biscuit in biscuits)
    assert match.result and not named(sprites, "card/") and not named(sprites, "back/")


@pytest.mark.parametrize("seats", range(2, 9))
def test_the_sparrow_waits_at_the_rollers_basket_and_the_way_leads_to_the_neighbours(seats):
    for roller in range(seats):
        sprites = laid(changed(new_match("sparrow", seats), rolls=roller)).sprites

        def nearest(thing, sprites=sprites):
            return min(range(seats), key=lambda seat: dist(thing.at, sprites[f"basket/{seat}"].at))

        assert nearest(sprites["sparrow"]) == roller
        assert nearest(named(sprites, "way/")[-1]) == (roller - 1) % seats


@pytest.mark.parametrize("seats", range(2, 9))
def test_a_basket_holds_the_best_score_that_there_can_be(seats):
    sprites = laid(changed(new_match("sparrow", seats), scores=(36,) * seats)).sprites
    assert len(named(sprites, "cherry/")) == 36 * seats


def test_each_card_that_leaves_the_row_is_a_guest_before_the_arch():
    let_deal(match := new_match("alliances", "human"))
    sprites = laid(changed(match, stock=(), shown=Shown(PACK[:2], PACK[2:]))).sprites
    guests = named(sprites, "guest/")
    assert len({guest.at for guest in guests}) == len(PACK) - 2
    assert all(dist(guest.at, sprites["prop/bride"].at) < 240 for guest in guests)
