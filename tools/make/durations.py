"""Work out how long each game lasts at each table size, for `assets/durations.json`.

python -m tools.make.durations [GAME...]       without a game, only those that are missing

Seeded games between `medium` players are timed by the length of their real animations, plus a fixed
time for each move of a person. The median is kept.
"""

import argparse
import json
from statistics import median

import pygame

from kitty.core.assets import ASSETS
from kitty.core.game import DEALER
from kitty.core.match import AnyMatch, Match
from kitty.core.setup import Setup, seated
from kitty.family.party import YOUNGEST_GAMES
from kitty.games.catalogue import GAMES, find, open_game
from kitty.games.length import LENGTH
from kitty.players.simulation import play_on
from kitty.tables.table import table_for
from kitty.ui import theme
from kitty.ui.layout import Layout
from kitty.ui.show import Show

FILE = ASSETS / "durations.json"
SAMPLES = 7
EFFORT = 0.03
TO_TOUCH, TO_CHOOSE, TO_THINK = 1.5, 4.0, 8.0
"""Seconds for a move without a choice, with one, and with one in a thinking game."""
TIMED_MOVES = 40


def seconds(match: AnyMatch) -> float:
    game, table, entry = match.game, table_for(match.game), find(match.game.setup.game)
    before, shown = match.sight(0), Layout()
    table.lay(shown, before)
    shows: list[float] = []
    total, choices = 0.0, len(match.moves(match.turn[0]))
    for _ in play_on(match, EFFORT):
        if match.log[-1].seat == DEALER:
            total += theme.DEALER_PAUSE
        else:
            total += (
                TO_TOUCH
                if choices == 1 or not game.has_choices
                else TO_THINK
                if entry.thinking
                else TO_CHOOSE
            )
        choices = len(match.moves(match.turn[0])) if match.turn else 0
        if len(shows) < TIMED_MOVES:
            after, layout = match.sight(0), Layout()
            table.lay(layout, after)
            show = Show(shown.sprites.values(), layout)
            for event in match.news(0):
                table.perform(show, event, before.view, after.view)
            show.finish()
            shows.append(show.end)
            before, shown = after, layout
    return match.log[-1].at or total + len(match.log) * sum(shows) / len(shows)


def her_place(game_id: str) -> dict[str, str]:
    """Where a little one plays, in a game whose usual place has no short game."""
    places = (option for option in find(game_id).rules.options if option.is_a_place and option.for_the_young)
    return {option.name: option.suggested(YOUNGEST_GAMES) for option in places}


def minutes(game_id: str, seats: int, options: dict[str, str]) -> int:
    setup = Setup(game_id, seated(*["medium"] * seats), options)
    return max(1, round(median(seconds(Match(open_game(setup), seed)) for seed in range(SAMPLES)) / 60))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME")
    games = parser.parse_args().games
    if unknown := [id for id in games if id not in GAMES]:
        parser.error(f"unknown game {unknown[0]!r}; choose from {', '.join(GAMES)}")
    pygame.font.init()
    known = json.loads(FILE.read_text(encoding="utf-8")) if FILE.exists() else {}
    for entry in [find(id) for id in games] or [entry for entry in GAMES.values() if entry.id not in known]:
        lengths = [("", dict[str, str]())] + [("/short", {**her_place(entry.id), LENGTH.name: "short"})] * (
            LENGTH in entry.rules.options
        )
        for suffix, options in lengths:
            sizes = range(entry.min_players, entry.max_players + 1)
            known[entry.id + suffix] = {seats: minutes(entry.id, seats, options) for seats in sizes}
            print(entry.id + suffix, known[entry.id + suffix])
    lines = ",\n".join(f'  "{id}": {json.dumps(row)}' for id, row in sorted(known.items()))
    FILE.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
