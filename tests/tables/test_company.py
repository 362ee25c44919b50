"""Hats, and the friends' looks, names and manners."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from kitty.core.fortune import Shift
from kitty.core.game import DEALER
from kitty.core.setup import ANIMALS, Player
from kitty.games.catalogue import GAMES
from kitty.scenes.table import presenter
from kitty.tables import company
from kitty.tables.cast.faces import HATS
from kitty.tables.cast.friends import FRIENDS
from kitty.tables.cast.puppets import Head, Still
from kitty.tables.grid import animal_counter
from kitty.tables.seats import ANIMAL_NAMES, badge, figure, name_of, portrait
from kitty.tables.table import Context, table_for
from kitty.ui.layout import Layout
from kitty.ui.looks import Art
from kitty.ui.moods import Feeling, Mood
from kitty.ui.names import usual_spelling
from kitty.ui.puppet import Expression
from kitty.ui.show import Show
from kitty.ui.words import wording
from tests.driver import parts
from tests.playing import new_match

each_animal = pytest.mark.parametrize("animal", ANIMALS)


def difference(one, other):
    """The share of the first look's pixels that the second paints in a clearly different colour."""
    pictures = []
    for look in (one, other):
        pictures.append(page := pygame.Surface((200, 200)))
        page.blit(painted := look.paint(1), painted.get_rect(center=(100, 100)))
    alike = pygame.mask.from_threshold(pictures[0], (0, 0, 0), (30, 30, 30, 255), pictures[1]).count()
    return (200 * 200 - alike) / pygame.mask.from_surface(one.paint(1)).count()


@each_animal
def test_a_friend_neither_looks_nor_is_called_like_a_person_with_its_animal(animal):
    friend = Player("easy", animal)
    for person in (Player(animal=animal, hat=hat) for hat in ("", *HATS)):
        assert difference(Head(36, person), Head(36, friend)) > 0.35
        assert difference(figure(person, 0, 60), figure(friend, 0, 60)) > 0.15
        assert difference(animal_counter(person, 48), animal_counter(friend, 48)) > 0.08
    for language in ("en", "fr"):
        name = wording(name_of(friend), language)
        assert name not in [wording(each, language) for each in ANIMAL_NAMES.values()]
        assert usual_spelling(name, language) is None


@each_animal
def test_only_a_stand_in_has_the_robot_sign_and_she_keeps_her_face_and_name(animal):
    person = Player(animal=animal, person=1, hat="magic")
    stand_in, friend = replace(person, kind="easy"), Player("easy", animal, skill=1.0)
    assert difference(Head(80, person), Head(80, stand_in)) == 0
    assert name_of(stand_in) == name_of(person)
    for player in (person, stand_in, friend):
        for look in (portrait(player, 0, 80), badge(player, 0, False, 3, 220)):
            signs = [part.name for part in parts(look) if isinstance(part, Art)]
            assert signs == ["icons/computer"] * (player is stand_in)


@each_animal
def test_each_hat_shows_whole_and_an_unknown_one_is_none(animal):
    assert {entry.family for entry in GAMES.values()} == HATS
    bare = Head(100, Player(animal=animal))
    for hat in HATS:
        head = Head(100, Player(animal=animal, hat=hat))
        assert difference(bare, head) > 0.08
        assert head.paint(1).get_bounding_rect().top > 0
    assert difference(bare, Head(100, Player(animal=animal, hat="../no"))) == 0


@pytest.mark.parametrize("animal", ["owl", "cat"])
def test_no_two_moods_look_alike(animal):
    heads = [Head(60, Player("easy", animal), expression=Expression(mood)) for mood in Mood]
    assert all(difference(one, other) > 0 for one, other in combinations(heads, 2))


def test_each_friend_has_a_manner_of_its_own():
    assert sorted(FRIENDS) == sorted(ANIMALS)
    assert len({friend.manner for friend in FRIENDS.values()}) == len(ANIMALS)


@pytest.mark.parametrize(
    ("shift", "moods"),
    [
        (Shift(gainers=(0,)), (Mood.GIGGLING, Mood.CLAPPING)),
        (Shift(losers=(0,)), (Mood.SURPRISED,)),
        (Shift(gainers=(0,), losers=(1,)), (Mood.SURPRISED, Mood.HIDING)),
        (Shift(gainers=(2,)), None),
        (Shift(), None),
    ],
)
def test_a_friend_answers_its_own_fortune_and_hers_and_no_other(shift, moods):
    table = table_for(new_match("goose", "human,easy,easy").game)
    assert company.reactions(table, shift).get(1) == moods


def shows(match, moves):
    table = table_for(match.game)
    for _ in range(moves):
        if match.result:
            return
        table.lay(before := Layout(), match.sight(0))
        seat = match.turn[0]
        match.play(
            seat, match.sight(seat).moves[0] if seat != DEALER else match.game.moves(match.state, seat)[0]
        )
        table.moved(presenter.last_move(match, 0))
        table.lay(after := Layout(), match.sight(0))
        presenter.present(show := Show(before.sprites.values(), after), table, match, 0)
        yield show, [cue for _, cue in show.cues if isinstance(cue, Feeling)]


@pytest.mark.parametrize("game_id", ["goose", "riders", "flea", "big-heart", "lucky-pigs"])
def test_a_friend_blows_on_the_die_before_it_throws_and_a_person_is_not_made_to(game_id):
    match = new_match(game_id, "human,easy")
    blown = [
        (show.actor, cue.role) for show, cues in shows(match, 12) for cue in cues if cue.mood is Mood.BLOWING
    ]
    assert {role for _, role in blown} == {1}
    assert (0, 1) in blown


def test_the_friends_answers_take_no_time_from_play():
    ends = [
        [show.end for show, _ in shows(new_match("goose", seats), 20)]
        for seats in ("human,easy", "human,human")
    ]
    assert ends[0] == ends[1]


@pytest.mark.parametrize(
    ("seats", "pairs"),
    [("human,easy", [(0, 1)]), ("easy,human,easy", [(1, 0), (1, 2)]), ("human,human", []), ("easy,easy", [])],
)
def test_the_friends_shake_paws_with_the_people(seats, pairs):
    match = new_match("goose", seats)
    company.shake_paws(show := Show((), Layout()), table_for(match.game, Context(match.players)))
    met = [[part.puppet.who for part in parts(s.look) if isinstance(part, Still)] for s in show.visitors()]
    assert [tuple(map(match.players.index, pair)) for pair in met if pair] == pairs
    assert show.time == 0
