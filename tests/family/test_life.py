"""The family's stateful test, and the proof that it can fail. A new feature adds its steps in `life/`."""

import os
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from kitty.family import results
from kitty.family.activities import Activity
from kitty.family.bedtime import Bedtime
from kitty.family.evening import Evening
from kitty.family.kept_games import KeptGames
from kitty.scenes.common import new_games
from kitty.scenes.editor.scene import EditorScene
from kitty.scenes.play import scene as play_scene
from kitty.scenes.play.eyes import Eyes
from tests.family.life.invariants import Life
from tests.family.life.walker import STEPS, TAKEN

LONG = int(os.environ.get("KITTY_GAMES_LIVES", "60"))


def live(monkeypatch, now, lives, shrinks=True):
    evening = now.seconds

    class Seeded(Life):
        def __init__(self):
            seeds, self.now, now.seconds = count(1), now, evening
            monkeypatch.setattr(new_games.secrets, "randbits", lambda _: next(seeds))
            super().__init__()

    phases = [Phase.generate, *[Phase.shrink] * (shrinks and "KITTY_GAMES_SHRINK" in os.environ)]
    run_state_machine_as_test(
        Seeded,
        settings=settings(
            max_examples=lives, stateful_step_count=40, phases=phases, report_multiple_bugs=False
        ),
    )


@pytest.mark.parametrize("lives", [8, pytest.param(LONG, marks=pytest.mark.full)])
def test_nothing_is_lost_shown_or_miscounted(monkeypatch, now, lives):
    TAKEN.clear()
    live(monkeypatch, now, lives)
    print(f"{TAKEN.total()} steps of {len(TAKEN)} kinds; the rarest: {TAKEN.most_common()[-1]}")
    assert lives < 60 or set(TAKEN) == {method.__name__ for method, *_ in STEPS}


def the_editor_saves_only_on_the_tick(patch):
    patch.setattr(EditorScene, "keep", lambda _: None)


def going_back_destroys_the_game_in_hand(patch):
    real = KeptGames.take_back

    def take_back(games, slot, place):
        games.clear(slot)
        return real(games, slot, place)

    patch.setattr(KeptGames, "take_back", take_back)


def leaving_a_seat_lifts_the_curtain(patch):
    def eyes(game, players):
        return Eyes(game, [player if player.is_human else replace(player, person=None) for player in players])

    patch.setattr(play_scene, "Eyes", eyes)


def only_the_first_guest_can_win(patch):
    patch.setattr(results, "_has_won", lambda result, seats: not result.shared and seats[0] in result.winners)


def a_stop_is_a_win(patch):
    real = results.finish
    patch.setattr(results, "finish", lambda storage, play, name, end, feats: real(storage, play, name))


def a_newcomer_earns_no_cup(patch):
    patch.setattr(Evening, "welcome", lambda *_: None)


def a_lesson_is_the_last_game(patch):
    patch.setattr(Activity, "can_be_the_last_game", True)
    patch.setattr(Activity, "identity", property(id))


def playing_on_cancels_every_bedtime(patch):
    real = Bedtime.call
    patch.setattr(Bedtime, "call", lambda self, minutes: (self.call_daily(None), real(self, minutes)))


FAULTS = [
    playing_on_cancels_every_bedtime,
    the_editor_saves_only_on_the_tick,
    going_back_destroys_the_game_in_hand,
    leaving_a_seat_lifts_the_curtain,
    only_the_first_guest_can_win,
    a_stop_is_a_win,
    a_newcomer_earns_no_cup,
    a_lesson_is_the_last_game,
]


@pytest.mark.full
@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.__name__)
def test_it_finds_a_fault_that_is_put_back(monkeypatch, now, fault):
    fault(monkeypatch)
    with pytest.raises(AssertionError) as failure:
        live(monkeypatch, now, 200, shrinks=False)
    assert any(entry.path.parent.name == "life" for entry in failure.traceback)
