"""Counting the lines of a draughts game, from a position and moves in Portable Draughts Notation."""

import re

from kitty.core.game import AnyGame
from kitty.core.grid import DIAGONALS, OFF, Square, mask_of, square_names, squares_of
from kitty.core.text import Problem, text
from kitty.games.board.duel import Placing, State
from kitty.games.board.gaits import Play
from kitty.games.board.men_and_kings import MenAndKings
from kitty.games.catalogue import GAMES

COLOURS = ("W", "B")
DEEPEST = 64
_PIECES = re.compile(r"K?(?:([0-9]{1,2})(?:-K?([0-9]{1,2}))?|([A-J](?:10|[1-9])))")
_TAG = re.compile(r"\[FEN(.*)\]")
_QUOTES = "\"'“”«»"
_COUNTERS = re.compile(r"[HF][0-9]+")
"""The half-move clock and the move number, which some programs add."""
_ASIDES = re.compile(r"\{[^}]*\}|\[[^\]]*\]|^%.*$|\$[0-9]+", re.MULTILINE)
"""Comments, tags, escaped lines and numbered annotations."""
_VARIATION = re.compile(r"\([^()]*\)")
_MARKS = re.compile(r"(?<![^\s])[0-9]+\s*\.+|\.{2,}|…|[!?*]")
"""Move numbers, and what is thought of a move."""
_RESULTS = ("1-0", "0-1", "1/2-1/2", "2-0", "0-2", "1-1", "0-0")
_GAME_FEN = re.compile(r"\[\s*FEN[^\]]*\]", re.IGNORECASE)


def perft(game: AnyGame, depth: int, fen: str | None = None, moves: str = "") -> int:
    """The number of move sequences of this length. Only having no move ends a line."""
    if not isinstance(game, MenAndKings):
        served = ", ".join(entry.id for entry in GAMES.values() if issubclass(entry.rules, MenAndKings))
        raise Problem(
            text("{game} is not a draughts game; choose from {all}", game=game.setup.game, all=served)
        )
    if not 0 <= depth <= DEEPEST:
        raise Problem(text("depth can't be {depth}; choose from 0 to {most}", depth=depth, most=DEEPEST))
    if fen is None and (tag := _GAME_FEN.search(moves)):
        fen = tag[0]
    placing = (game.start() if fen is None else read_fen(game, fen)).placing
    for written in written_moves(moves):
        placing = game.played(placing, read_move(game, placing, written))
    return _lines(game, placing, depth) if depth else 1


def written_moves(pdn: str) -> list[str]:
    """The moves of the main line, out of all that a file writes round them."""
    pdn, variations = _ASIDES.sub(" ", pdn), 1
    while variations:
        pdn, variations = _VARIATION.subn(" ", pdn)
    moves = re.sub(r"\s*([-x×:])\s*", r"\1", _MARKS.sub(" ", pdn)).split()
    return moves[:-1] if moves and moves[-1] in _RESULTS else moves


def _lines(game: MenAndKings, placing: Placing, depth: int) -> int:
    plays = game.plays(placing)
    if len(plays) > 1 and plays[0][1]:
        plays = distinct(plays)
    if depth == 1:
        return len(plays)
    return sum([_lines(game, game.played(placing, play), depth - 1) for play in plays])


def distinct(plays: list[Play]) -> list[Play]:
    """Chains with the same start, end and victims count once."""
    return list({(path[0], path[-1], victims): (path, victims) for path, victims in plays}.values())


def numbered(game: MenAndKings) -> dict[int, Square]:
    """Squares 1 to 32, or to 50, row by row from the far side."""
    squares = sorted(squares_of(game.style.squares), key=lambda square: (-(square // game.size), square))
    return dict(enumerate(squares, 1))


def _fields(fen: str) -> list[str]:
    """Without the tag, the quotes and the full stop that a file puts round a position."""
    written = "".join(fen.upper().split())
    if tag := _TAG.fullmatch(written):
        written = tag[1]
    fields = written.strip(_QUOTES + ".").split(":")
    return fields[:3] + [field for field in fields[3:] if not _COUNTERS.fullmatch(field)]


def _squares(game: MenAndKings, item: str) -> list[Square]:
    """Those of `21`, `K21-24` or `C3`; none unless all are squares of this game."""
    found = _PIECES.fullmatch(item)
    if not found:
        return []
    squares = numbered(game)
    if found[3]:
        named = square_names(game.size).get(found[3].lower(), OFF)
        # A royal moves along ranks and files, and so can stand on a square that has no number.
        is_royal = item.startswith("K") and game.style.king_directions != DIAGONALS
        return [named] if (is_royal and named != OFF) or named in squares.values() else []
    numbers = range(int(found[1]), int(found[2] or found[1]) + 1)
    return [squares[number] for number in numbers] if set(numbers) <= squares.keys() else []


def read_fen(game: MenAndKings, fen: str) -> State:
    bad = Problem(
        text(
            "bad FEN {fen}; write it like W:W21,22,K30:B1,2 with squares 1-{last}, each used once",
            fen=repr(fen),
            last=len(numbered(game)),
        )
    )
    mover, *lists = _fields(fen)
    if mover not in COLOURS or sorted(part[:1] for part in lists) != sorted(COLOURS):
        raise bad
    sides: list[list[Square]] = [[], []]
    kings: list[Square] = []
    for part in lists:
        for item in part[1:].removesuffix(",").split(",") if part[1:] else ():
            placed = _squares(game, item)
            if not placed or any(square in side for side in sides for square in placed):
                raise bad
            sides[COLOURS.index(part[0])] += placed
            kings += placed if item.startswith("K") else []
    return State(tuple(map(tuple, sides)), mask_of(kings), COLOURS.index(mover))


def read_move(game: MenAndKings, placing: Placing, written: str) -> Play:
    """A start and an end, with as many landings between them as it takes to tell the chain.

    Squares may also be named as in chess, since a royal can stand on one that has no number.
    """
    numbers = {str(number): square for number, square in numbered(game).items()}
    squares = square_names(game.size) | numbers
    names = {square: name for name, square in squares.items()}
    wanted = [squares.get(part.lstrip("0"), OFF) for part in re.split("[-x×:]", written.lower())]

    def fits(play: Play) -> bool:
        path = play[0]
        landings = iter(path[1:-1])
        ends = len(wanted) > 1 and (path[0], path[-1]) == (wanted[0], wanted[-1])
        return ends and all(square in landings for square in wanted[1:-1])

    def spelt(plays: list[Play]) -> str:
        return ", ".join(
            ("x" if victims else "-").join(map(names.__getitem__, path)) for path, victims in plays
        )

    legal = game.plays(placing)
    fitting = distinct([play for play in legal if fits(play)])
    if len(wanted) > 2:
        fitting = [play for play in legal if list(play[0]) == wanted] or fitting
    elif len(fitting) > 1:
        # A king's slide and a chain can share their ends; the sign between the squares tells them apart.
        fitting = [play for play in fitting if bool(play[1]) == ("-" not in written)] or fitting
    if not legal:
        raise Problem(text("illegal move {move}; the game is over", move=repr(written)))
    if not fitting:
        raise Problem(text("illegal move {move}; choose from {all}", move=repr(written), all=spelt(legal)))
    if len(fitting) > 1:
        raise Problem(
            text("ambiguous move {move}; choose from {all}", move=repr(written), all=spelt(fitting))
        )
    return fitting[0]
