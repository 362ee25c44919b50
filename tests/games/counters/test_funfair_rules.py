"""Short rounds, playing together, arenas for three and four, help in a trick shot, and the trial of a hole."""

import json
from dataclasses import replace
from math import cos, dist, sin, tau

import pytest

from kitty.core import saves
from kitty.core.match import Match, Position
from kitty.core.setup import Setup, seated
from kitty.core.store import Store
from kitty.core.text import Problem
from kitty.family.kept_games import KeptGames
from kitty.games.catalogue import new_game, open_game
from kitty.games.counters.arenas import ARENAS, ROOMY, field
from kitty.games.counters.flicking import flick
from kitty.games.counters.own_holes import BARE, IMPOSSIBLE, KIT, Note, Own, Piece
from kitty.games.counters.trial import trial
from kitty.games.counters.trick_shots import HELP
from kitty.physics.machines import Blocker
from kitty.physics.parts import ground_at
from kitty.physics.table import RADIUS
from kitty.players import computer
from kitty.players.counters.aiming import shaken
from tests.games.counters.test_flicking_games import EAST, WEST, slide_by
from tests.playing import changed, finish, let_deal, new_match, play, rules


def par_of(pieces):
    *_, par = trial(pieces)
    return par or IMPOSSIBLE


def test_a_short_round_is_three_holes_drawn_by_lot():
    rounds = set()
    for seed in range(6):
        let_deal(match := new_match("golf", "easy,easy", seed, course="seaside", length="short"))
        rounds.add(tuple(hole.name for hole in match.game.round(match.state)))
    assert len(rounds) > 3 and {len(set(names)) for names in rounds} == {3}
    finish(match, 0.1)
    assert list(map(len, match.state.cards)) == [3, 3]


@pytest.mark.parametrize("option", [{"length": "short"}, {"together": "true"}])
def test_the_lawn_refuses_the_options_of_the_holes(option):
    with pytest.raises(Problem, match="the lawn has no holes"):
        new_game(Setup("golf", seated("human", "human"), option))


def test_together_all_flick_from_one_place_and_go_on_from_the_best():
    match = new_match("golf", 3, course="garden", together="true")
    slide_by(match, 0, EAST, 60)
    slide_by(match, 1, EAST, 150)
    assert slide_by(match, 2, EAST, 500) == ["flicked", "toppled", "kept"]
    assert [pose[0] for pose in match.state.counters] == pytest.approx([-15] * 3, abs=2)
    assert (match.state.cards, match.turn) == (((1,),) * 3, (1,))
    assert slide_by(match, 1, EAST, 120) == ["flicked", "touched"]
    slide_by(match, 2, WEST, 20)
    assert "holed" in slide_by(match, 0, EAST, 20)
    assert (match.state.cards, len(match.state.done)) == (((2,),) * 3, 3)


@pytest.mark.parametrize(("last", "winners"), [(2, (0, 1)), (3, ())])
def test_together_all_win_by_making_par(last, winners):
    game = rules("golf", 2, course="garden", together="true", length="short")
    state = replace(game.teed_up(((2, 2),) * 2, (0, 1, 2)), cards=((2, 2, last),) * 2, done=(0, 1))
    assert Match(game, 1, Position(state)).result.winners == winners


def test_a_computer_chooses_its_moment_and_a_save_replays_it():
    match = new_match("golf", "medium,medium", course="funfair")
    for _ in range(2):
        match.play(match.turn[0], computer.choose(match, match.turn[0], "medium"))
    assert len({line.move[4] for line in match.log}) == 2
    assert saves.load(saves.dump(match), open_game).log == match.log


@pytest.mark.parametrize("timing", [(-1.0,), (9.0,), (float("nan"),), ("soon",), (1.0, 1.0)])
def test_a_flick_with_a_moment_that_is_none_is_refused(timing):
    match = new_match("golf", 1, course="funfair")
    assert match.refusal(0, ("flick", 0, 0.0, 0.5, *timing)) and not match.refusal(0, ("flick", 0, 0.0, 0.5))


def test_a_flicking_hand_steadies_smoothly_with_its_skill():
    match, spreads = new_match("golf", "easy", course="funfair"), []
    for skill in (0, 0.4, 0.9, 1.3, 2, 2.2, 3):
        thought = replace(computer.thought_of(match, 0, "easy"), skill=skill)
        shots = [shaken(thought, flick(0, 0.0, 0.5, 2.0), 1.0) for _ in range(20)]
        spreads.append(
            [sum(abs(shot[nth] - true) for shot in shots) for nth, true in ((2, 0), (3, 0.5), (4, 2))]
        )
    for errors in zip(*spreads, strict=True):
        assert list(errors) == sorted(set(errors), reverse=True)


@pytest.mark.parametrize(
    ("arena", "seats"), [(a, n) for a in ARENAS for n in (2, 3, 4) if n > 2 or a in ROOMY]
)
def test_an_arena_is_the_same_from_every_camp_and_starts_clear_of_its_parts(arena, seats):
    game = rules("pousse-pousse", seats, arena=arena)
    parts, start, turn = field(arena, seats), game.start(), tau / seats
    for x, y, _ in start.counters:
        assert not ground_at(parts, x, y).swallows
        assert all(part.gap((x, y)) >= RADIUS for part in parts if isinstance(part, Blocker))
    theirs = 10 if seats == 2 else 6
    for direction in (-0.9, 0.2, 1.2):
        first = game.shot(start, flick(0, direction, 0.3, 1.0)).run().rests[0]
        second = game.shot(start, flick(theirs, direction + turn, 0.3, 1.0)).run().rests[theirs]
        turned = first and (
            first[0] * cos(turn) - first[1] * sin(turn),
            first[0] * sin(turn) + first[1] * cos(turn),
        )
        assert (first is second is None) or dist(turned, second[:2]) < 10


def test_three_play_in_the_arena_that_they_name_unless_their_game_was_stored_before_there_was_one(tmp_path):
    def sinks(match):
        return "lost" in slide_by(changed(match), 0, EAST, 35)

    old = json.loads(saves.dump(new_match("pousse-pousse", 3, arena="burrow")))
    games = KeptGames(store := Store(tmp_path))
    for format, slot in ((1, "pousse-pousse"), (2, "pousse-pousse_1")):
        store.write(f"games/{slot}.json", json.dumps(old | {"format": format}).encode())
    assert (sinks(games.load("pousse-pousse")), sinks(games.load("pousse-pousse_1"))) == (False, True)
    store.close()


def test_short_pousse_pousse_has_fewer_counters_and_flicks():
    for seats, counters in ((2, 5), (4, 4)):
        match = new_match("pousse-pousse", seats, length="short")
        assert (match.standing.scores, match.game.countdown(match.state)) == ((counters,) * seats, 20)


@pytest.mark.parametrize(("misses", "stars"), [(0, 2), (2, 1), (5, 1)])
def test_help_in_a_trick_shot_costs_a_star_but_not_the_last(misses, stars):
    match = changed(new_match("pousse-pousse", layout=("trick", 1)), misses=misses)
    play(match, *HELP)
    assert match.refusal(0, HELP)
    play(match, *flick(0, *match.game.trick.way))
    assert match.result.scores[0] == stars


def walled(gap):
    """A wall across the table, with so many millimetres clear between two of its rails."""
    return (*BARE, *(Piece("rail", 0, y, 2) for y in (-105, -54 - gap // 2, 54 + gap // 2, 105)))


def test_the_physics_decides_whether_a_hole_can_be_finished_and_its_par():
    assert (par_of(walled(16)), par_of(BARE)) == (IMPOSSIBLE, 2)
    assert par_of(walled(40)) >= 2
    river = (*BARE, *(Piece("water", 0, y) for y in range(-105, 106, 42)))
    assert par_of((*river, Piece("ramp", -66, 0))) != IMPOSSIBLE


@pytest.mark.parametrize("kind", KIT)
def test_a_computer_finishes_a_hole_with_any_part_of_the_kit(kind):
    pieces = (*BARE, Piece(kind, 0, 0, 1), *[Piece("way-out", 80, 60)] * (kind == "tunnel"))
    layout = Own(None, (pieces,), (Note("Ours", "our-beach", par_of(pieces)),)).packed()
    match = new_match("golf", "hard", layout=layout, course="ours")
    assert finish(match, 0.15).winners == (0,)


@pytest.mark.parametrize(
    "note", [Note(par=None), Note(par=0), Note(par=9), Note(scenery="../x", par=2), Note("\0", par=2)]
)
def test_a_hole_that_has_not_passed_its_trial_or_has_a_damaged_note_is_not_played(note):
    with pytest.raises(Problem):
        rules("golf", layout=Own(None, (BARE,), (note,)).packed(), course="ours")


@pytest.mark.parametrize("seed", range(4))
def test_the_paws_shot_gets_past_the_mill(seed):
    match = new_match("golf", "human", seed, course="funfair")
    match.play(0, computer.think(replace(computer.thought_of(match, 0, "hard"), is_advice=True)))
    assert match.state.counters[0][0] > 0
