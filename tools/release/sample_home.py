"""Write a family's folder with a game of every kind in progress, to keep in `tests/released`.

python -m tools.release.sample_home tests/released/format-2
"""

import sys
from collections import deque
from dataclasses import replace
from itertools import islice
from pathlib import Path

from kitty.core.comfort import Comfort
from kitty.core.match import AnyMatch, Match
from kitty.core.setup import HELPS, Player, Setup, seated
from kitty.core.store import Store
from kitty.family import results
from kitty.family.activities import EveningGame, Play
from kitty.family.chairs import Chair, Choices, Rival, after_leaving, players_of
from kitty.family.evening import Evening
from kitty.family.people import Birth, Person
from kitty.family.results import End
from kitty.family.solver import AFTER_A_HINT, Solver
from kitty.family.storage import Storage, Work
from kitty.games.board.circuit import BLOCK
from kitty.games.board.draughts import INTERNATIONAL
from kitty.games.catalogue import GAMES, open_game
from kitty.games.counters.own_holes import BARE, FIRST, Note, Own
from kitty.players.simulation import play_on

MOVES = 24
EFFORT = 0.02
OTHER_RULES = {
    "draughts": dict(INTERNATIONAL.options),
    "golf": {"course": "funfair"},
    "pousse-pousse": {"arena": "mill"},
    "evil-one": {"dare": "true"},
    "mini-memo": {"together": "true"},
}


def in_progress(setup: Setup) -> AnyMatch:
    played = Match(open_game(setup), 1)
    for _ in islice(play_on(played, EFFORT), 2 * MOVES):
        pass
    match = Match(played.game, played.seed)
    for step in played.log[: len(played.log) // 2]:
        match.play(*step)
    return match


def finished(game_id: str, players: tuple[Player, ...]) -> AnyMatch:
    match = Match(open_game(Setup(game_id, players)), 1)
    deque(play_on(match, EFFORT))
    return match


def _play_evenings(storage: Storage, entrants: list[Chair]) -> None:
    """One for the book, and one that is left with a game stopped and another under way."""
    players = players_of(storage.family, entrants)
    for games in (["flea"], ["flea", "big-heart", "sparrow", "sultan"]):
        storage.close_evening()
        storage.evening = Evening.planned(entrants, games)
        for round in storage.evening.rounds[:3]:
            round.chairs = tuple(entrants)
        results.finish(storage, EveningGame(finished("flea", players), "evening-1", 1), "flea")
    (stopped := in_progress(Setup("big-heart", players))).stop()
    results.finish(storage, EveningGame(stopped, "evening-2", 2), "big-heart", End.STOPPED)
    storage.games.keep(in_progress(Setup("sparrow", players)), "evening-3")


def _grow_older(storage: Storage, person: Person) -> None:
    """Games under other rules, a medal, and puzzles solved and missed."""
    for game_id, options in OTHER_RULES.items():
        players = person.player(), replace(*seated("easy"), animal="fox", colour=5)
        storage.games.keep(in_progress(Setup(game_id, players, options)), f"{game_id}_{person.id}")
    person.album.medals["draughts"] = ("mouse",)
    solver = Solver(storage, person.id, "koreno")
    solver.solve("challenge-1", 500)
    solver.stumble("challenge-2", 700, AFTER_A_HINT)


def main(folder: Path) -> None:
    folder.mkdir(parents=True)
    storage = Storage(Store(folder))
    family, settings = storage.family, storage.settings
    child, parent = family.join("owl", 4, HELPS, "Zoé"), family.join("mouse", 38, name="100% {chat}")
    child.birth, child.pushes, parent.little = Birth.of(4, month=3), True, True
    family.remove(family.join("bear", 70))
    guest = family.new_guest()
    family.admit(guest.player())
    for entry in GAMES.values():
        players = (child.player(), *seated(*["easy"] * (entry.min_players - 1)))
        storage.games.keep(in_progress(Setup(entry.id, players)), entry.id)
    chairs = (Chair((child.id, parent.id), head_start=2), Chair((guest.id,)))
    team = in_progress(Setup("draughts", players_of(family, chairs)))
    team.players = (after_leaving(team.players[0], child.id), after_leaving(team.players[1], guest.id))
    storage.games.keep(team, "draughts")
    results.finish(storage, Play(finished("goose", (child.player(), parent.player()))), "goose", feats=[0])
    child.album.award("draughts", 0, 2)
    child.album.page["goose"] = 300, 240
    _play_evenings(storage, [Chair((child.id,)), Chair((guest.id,)), Chair(rival=Rival("fox"))])
    _grow_older(storage, parent)
    holes = Own(None, (FIRST, BARE), (Note("Le trou de Zoé", "our-beach", 3), Note(par=2))).packed()
    storage.keep_work("golf", Work(holes, [None, holes]))
    storage.keep_work("formula-one", Work(BLOCK, [BLOCK]))
    settings.language, settings.favourites = "fr", ["golf"]
    settings.code, settings.keys, settings.buttons = "3317", {"confirm": ord("m")}, {"slap": 3}
    settings.bed_daily, parent.comfort = 20 * 60, Comfort(captions=True)
    settings.at_table = [child.id, parent.id, guest.id]
    settings.remember("draughts", Choices(tuple(settings.at_table), chairs, {"length": "short"}))
    storage.keep_family()
    storage.keep_settings()
    storage.store.close()
    for backup in folder.rglob("*.bak"):
        backup.unlink()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
