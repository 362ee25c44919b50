"""The command line."""

import argparse
import errno
import io
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any, NoReturn

from kitty.core.comfort import NAMED as COMFORTS
from kitty.core.comfort import USUAL, Comfort
from kitty.core.game import AnyGame
from kitty.core.match import Match
from kitty.core.setup import HUMAN, LEVELS, STEPS, Setup, seated
from kitty.core.text import Problem, Text, text
from kitty.games.catalogue import GAMES, Entry, find, new_game
from kitty.ui.words import LANGUAGES, language, say, system_language, use_language

BAD_ARGUMENT, FAILED, INTERRUPTED = 2, 1, 130
SIZES = range(320, 8193)
MOST = 10**9
"""Of games or of moves."""


class _Busy(OSError):
    """Nothing has gone wrong, so nothing is logged."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        usage = " ".join(self.format_usage().split())
        raise Problem(text("{problem}; {usage}", problem=message, usage=usage))

    def print_help(self, file: Any = None) -> None:
        _print(self.format_help().rstrip())


def _whole(name: str, least: int | None = None, most: int | None = None) -> Callable[[str], int]:
    def parse(given: str) -> int:
        if not re.fullmatch(r"[-+]?[0-9]{1,30}", given):
            raise Problem(text("{name} can't be {value}; give a whole number", name=name, value=repr(given)))
        if least is not None and int(given) < least:
            raise Problem(
                text("{name} can't be {value}; give {least} or more", name=name, value=given, least=least)
            )
        if most is not None and int(given) > most:
            raise Problem(
                text("{name} can't be {value}; give {most} at most", name=name, value=given, most=most)
            )
        return int(given)

    return parse


def _comfort(names: str) -> Comfort:
    wanted = [name.strip().lower() for name in names.split(",") if name.strip()]
    for name in (name for name in wanted if name not in COMFORTS):
        raise Problem(
            text("unknown comfort {name}; choose from {names}", name=repr(name), names=", ".join(COMFORTS))
        )
    return reduce(or_, map(COMFORTS.__getitem__, wanted), USUAL)


def _size(given: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", given)
    if not found or int(found[1]) not in SIZES or int(found[2]) not in SIZES:
        raise Problem(
            text("--size can't be {value}; write it like 1280x720, each from 320 to 8192", value=repr(given))
        )
    return int(found[1]), int(found[2])


def _option(given: str) -> tuple[str, str]:
    name, equals, value = given.partition("=")
    if not equals:
        raise Problem(text("--option can't be {value}; write it as NAME=VALUE", value=repr(given)))
    return name.strip(), value.strip().lower()


def _language(given: str) -> str:
    if given not in LANGUAGES:
        raise Problem(text("--lang can't be {value}; choose from fr, en", value=repr(given)))
    use_language(given)
    return given


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="kitty-games", description=say(text("A box of family games, for ages 4 to 99.")))
    parser.add_argument("--lang", type=_language, metavar="fr|en")
    parser.set_defaults(run=_open)
    commands = parser.add_subparsers()

    def command(
        name: str, run: Callable[[argparse.Namespace], None], does: Text, game: bool = True
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=say(does), description=say(does))
        added.set_defaults(run=run)
        added.add_argument("--lang", type=_language, metavar="fr|en", default=argparse.SUPPRESS)
        if game:
            added.add_argument("game", metavar="GAME")
            added.add_argument("--option", type=_option, action="append", default=[], metavar="K=V")
        return added

    play = command("play", _play, text("open a game at once"))
    learn = command("learn", _learn, text("open a game's lesson"), game=False)
    learn.add_argument("game", metavar="GAME")
    listing = command("list", _list, text("list the games"), game=False)
    simulate = command("simulate", _simulate, text("let computers play, without a window"))
    perft = command("perft", _perft, text("count the move sequences of a draughts game"))
    screenshot = command("screenshot", _screenshot, text("draw a game to a PNG file, without a display"))
    launcher = command(
        "install-launcher", _launcher, text("add the menu entry and the desktop icon"), game=False
    )
    for added in (play, simulate, screenshot):
        added.add_argument(
            "--seats", metavar="S", required=added is simulate, help=",".join((HUMAN, *LEVELS))
        )
        added.add_argument("--head-start", type=_steps, default=(), metavar="3,0")
        added.add_argument("--seed", type=_whole("--seed"), metavar="N", required=added is simulate)
    for added in (listing, simulate):
        added.add_argument("--json", action="store_true")
    simulate.add_argument("--games", type=_whole("--games", 1, MOST), metavar="N", required=True)
    perft.add_argument("depth", type=_whole("DEPTH", 0), metavar="DEPTH")
    perft.add_argument("--fen")
    perft.add_argument("--moves", default="")
    screenshot.add_argument("file", type=Path, metavar="FILE.png")
    screenshot.add_argument("--moves", type=_whole("--moves", 0, MOST), default=0, metavar="N")
    screenshot.add_argument("--size", type=_size, default=(1280, 720), metavar="WxH")
    screenshot.add_argument("--comfort", type=_comfort, default=USUAL, metavar=",".join(COMFORTS))
    launcher.add_argument("--remove", action="store_true")
    return parser


def _steps(words: str) -> tuple[int, ...]:
    return tuple(map(_whole("--head-start", 0, STEPS), words.split(",")))


def _game(args: argparse.Namespace) -> AnyGame:
    seats = getattr(args, "seats", None)
    if seats is None:
        kinds = [HUMAN] + ["easy"] * (find(args.game).usual_players - 1)
    else:
        kinds = [kind.strip().lower() for kind in seats.split(",")]
    steps = getattr(args, "head_start", ()) or (0,) * len(kinds)
    if len(steps) != len(kinds):
        raise Problem(
            text(
                "--head-start has {given} numbers; choose from one for each of the {seats} seats",
                given=len(steps),
                seats=len(kinds),
            )
        )
    players = tuple(
        replace(player, head_start=each) for player, each in zip(seated(*kinds), steps, strict=True)
    )
    setup = Setup(args.game, players, dict(args.option))
    try:
        game = new_game(setup)
    except Problem:
        # An option may ask for what the family has made, such as its own holes.
        if args.game not in GAMES or not args.option:
            raise
        game = new_game(replace(setup, layout=_made_by_the_family(args.game)))
    if warning := game.warning():
        _complain(say(warning))
    return game


def _made_by_the_family(game_id: str) -> Any:
    from kitty.core.home import home_folder
    from kitty.core.store import Store
    from kitty.family.storage import Storage

    return Storage(Store(home_folder(), is_read_only=True)).work(game_id).playable


def _open(args: argparse.Namespace, game: AnyGame | None = None, lesson: Entry | None = None) -> None:
    import pygame

    from kitty.core.home import home_folder
    from kitty.core.instance import AlreadyOpen
    from kitty.core.store import Store
    from kitty.players.thinker import Thinker
    from kitty.scenes.app import App
    from kitty.ui.window import has_display

    home = home_folder()
    try:
        if not has_display():
            raise pygame.error("no display")
        app = App(Store(home), Thinker(), args.lang)
    except pygame.error as error:
        raise OSError(say(text("no window can be opened ({cause})", cause=str(error)))) from error
    except AlreadyOpen as problem:
        # The first window has come forward, which is all that a double-click asks for.
        if game or lesson:
            raise _Busy(say(problem.reason)) from problem
        return
    if game:
        from kitty.scenes.common.new_games import new_match

        is_bare = args.seats is None and args.seed is None and not args.option and not args.head_start
        if not (is_bare and app.resume(args.game)):
            app.play(new_match(game, args.seed))
    if lesson:
        app.learn(lesson)
    app.run()


def _play(args: argparse.Namespace) -> None:
    _open(args, _game(args))


def _learn(args: argparse.Namespace) -> None:
    _open(args, lesson=find(args.game))


def _list(args: argparse.Namespace) -> None:
    fields = ("id", "number", "name", "min_players", "max_players")
    rows = [
        {field: getattr(entry, field) for field in fields} | {"name": say(entry.name)}
        for entry in GAMES.values()
    ]
    if args.json:
        _print(json.dumps(rows))
        return
    for row in rows:
        players = "-".join(map(str, sorted({row["min_players"], row["max_players"]})))
        _print(f"{row['number']:>2}  {row['id']:<18} {players:<4} {row['name']}")


def _simulate(args: argparse.Namespace) -> None:
    from kitty.players.simulation import simulate

    game = _game(args)
    if any(player.is_human for player in game.setup.players):
        raise Problem(
            text("--seats can't hold human in a simulation; choose from {all}", all=", ".join(LEVELS))
        )
    report = asdict(simulate(game, args.games, args.seed))
    _print(
        json.dumps(report) if args.json else "\n".join(f"{name}: {value}" for name, value in report.items())
    )


def _perft(args: argparse.Namespace) -> None:
    from kitty.games.board.perft import perft

    _print(str(perft(_game(args), args.depth, args.fen, args.moves)))


def _screenshot(args: argparse.Namespace) -> None:
    import pygame

    from kitty.scenes.screenshot import play_moves, screenshot

    match = Match(_game(args), args.seed or 0)
    if args.file.suffix.lower() != ".png" or not args.file.parent.is_dir() or args.file.is_dir():
        raise Problem(
            text("can't write {file}; give a .png file in a folder that exists", file=repr(str(args.file)))
        )
    play_moves(match, args.moves)
    picture = io.BytesIO()
    try:
        pygame.image.save(screenshot(match, args.size, language(), args.comfort), picture, "picture.png")
    except (MemoryError, pygame.error) as error:
        # SDL reports a lack of memory as it does everything else.
        size, cause = "{}x{}".format(*args.size), str(error) or type(error).__name__
        raise Problem(
            text("can't draw at {size} ({cause}); give a smaller --size", size=size, cause=cause)
        ) from error
    args.file.write_bytes(picture.getbuffer())


def _launcher(args: argparse.Namespace) -> None:
    from kitty import launcher

    paths = launcher.remove() if args.remove else launcher.install()
    for path in paths:
        _print(
            say(
                text("removed {file}", file=str(path))
                if args.remove
                else text("added {file}", file=str(path))
            )
        )
    if not paths:
        _print(
            say(text("there was no launcher to remove") if args.remove else text("there was nothing to add"))
        )


def _plain(words: str) -> str:
    """Windows' code pages have the no-break space, but not the narrow one of French punctuation."""
    return words.replace("\u202f", "\u00a0")


def _print(words: str) -> None:
    try:
        print(_plain(words), flush=True)
    except OSError as error:
        # Python would try what is left again as it exits, and complain aloud.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A reader that has had enough is no failure. Windows calls it an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise


def _complain(words: str) -> None:
    if sys.stderr:
        print("kitty-games:", _plain(" ".join(words.splitlines())), file=sys.stderr)


def _parse(arguments: list[str]) -> argparse.Namespace:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    # The language is needed before parsing, for the help and for the complaint.
    asked = re.search(r"--lang[ =](fr|en)\b", " ".join(arguments))
    use_language(asked[1] if asked else system_language())
    return _parser().parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    given = list(sys.argv[1:] if arguments is None else arguments)
    args = None
    try:
        args = _parse(given)
        args.run(args)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        # Python 3.11 wraps a Ctrl-C that falls while a class is being made.
        if isinstance(error.__cause__, KeyboardInterrupt):
            return INTERRUPTED
        if sys.flags.dev_mode and not isinstance(error, Problem | OSError):
            raise
        _report(error, given, wanted_a_window=args.run in (_open, _play, _learn) if args else not given)
        return BAD_ARGUMENT if isinstance(error, Problem) else FAILED
    return 0


def _report(error: Exception, arguments: list[str], wanted_a_window: bool) -> None:
    from kitty import failure

    cause = say(error.reason) if isinstance(error, Problem) else str(error)
    if isinstance(error, Problem | OSError):
        _complain(cause)
    else:
        cause = repr(error)
        _complain(
            say(text("something unforeseen happened ({cause}); PYTHONDEVMODE=1 shows where", cause=cause))
        )
    if wanted_a_window:
        file = None if isinstance(error, Problem | _Busy) else failure.log()
        if failure.is_unseen(arguments):
            failure.show(_plain(say(text("Sorry, Kitty Games had to stop: {cause}", cause=cause))), file)
