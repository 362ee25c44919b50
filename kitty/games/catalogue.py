"""The games of the box. Listing them loads none: a game's files are found by its id when it is opened."""

from dataclasses import dataclass, replace
from importlib import import_module
from importlib.util import find_spec

from kitty.core.bounds import within
from kitty.core.game import AnyGame
from kitty.core.setup import ANIMALS, KINDS, STEPS, Option, Setup, told_apart
from kitty.core.skill import GENTLE, HARD
from kitty.core.text import Problem, Text, text


@dataclass(frozen=True, slots=True)
class Entry:
    number: int
    id: str
    family: str
    min_players: int
    max_players: int
    name: Text
    age: int
    """From which a child can follow it, in our judgement."""
    thinking: bool = False
    ladder: bool = False
    """Whether skill alone decides it, so that a big player meets the friends in order of strength."""
    teams: bool = True
    wants_a_rival: bool = False
    """It can be played alone, but not unless that is asked for."""
    also_called: tuple[str, ...] = ()
    """What else a family may type when it looks for the game, in either language."""

    @property
    def usual_players(self) -> int:
        return self.min_players + self.wants_a_rival

    def module(self, room: str) -> str:
        """The name of this game's module in `games`, `players` or `tables`."""
        return f"kitty.{room}.{self.family}.{self.id.replace('-', '_')}"

    def has(self, room: str) -> bool:
        return find_spec(self.module(room)) is not None

    @property
    def takes_teams(self) -> bool:
        """Two people can share a seat, unless it has a secret hand or must race. The home screen asks, so no rules are loaded."""
        return self.teams and self.family != "magic"

    @property
    def rules(self) -> type[AnyGame]:
        rules: type[AnyGame] = import_module(self.module("games")).GAME
        return rules


RULEBOOK = (
    Entry(1, "goose", "board", 2, 4, text("Game of the Goose"), age=4),
    Entry(
        2,
        "draughts",
        "board",
        2,
        2,
        text("Draughts"),
        age=6,
        ladder=True,
        thinking=True,
        also_called=("checkers",),
    ),
    Entry(
        3,
        "giveaway",
        "board",
        2,
        2,
        text("Loser Wins"),
        age=7,
        ladder=True,
        thinking=True,
        also_called=("antidames", "losing draughts"),
    ),
    Entry(
        4, "diagonal-draughts", "board", 2, 2, text("Diagonal Draughts"), age=6, ladder=True, thinking=True
    ),
    Entry(5, "royal-draughts", "board", 2, 2, text("Royal Draughts"), age=7, ladder=True, thinking=True),
    Entry(6, "italian-draughts", "board", 2, 2, text("Italian Draughts"), age=8, ladder=True, thinking=True),
    Entry(
        7,
        "wolf-and-sheep",
        "board",
        2,
        2,
        text("Wolf and Sheep"),
        age=5,
        ladder=True,
        thinking=True,
        also_called=("fox and hounds",),
    ),
    Entry(8, "mocking-fleas", "board", 2, 2, text("Mocking Fleas"), age=7, ladder=True, thinking=True),
    Entry(9, "riders", "board", 2, 2, text("The Riders"), age=4, also_called=("petits chevaux",)),
    Entry(10, "chinese-checkers", "board", 2, 4, text("Chinese Checkers"), age=6, ladder=True, thinking=True),
    Entry(11, "koreno", "board", 2, 4, text("Koreno"), age=7, ladder=True, thinking=True),
    Entry(12, "sandwich", "board", 2, 2, text("Sandwich"), age=7, ladder=True, thinking=True),
    Entry(13, "halma", "board", 2, 2, text("Halma"), age=7, ladder=True, thinking=True),
    Entry(14, "formula-one", "board", 2, 2, text("Formula One"), age=6),
    Entry(15, "kittys-run", "board", 2, 2, text("Kitty's Run"), age=7, ladder=True, thinking=True),
    Entry(16, "royal-war", "cards", 2, 2, text("Royal War"), age=4),
    Entry(17, "brelan", "cards", 3, 5, text("Kitty's Three of a Kind"), age=5),
    Entry(
        18,
        "polignac",
        "cards",
        3,
        8,
        text("Polignac"),
        age=7,
        thinking=True,
        teams=False,
        also_called=("quatre valets", "four jacks"),
    ),
    Entry(
        19,
        "secret",
        "cards",
        4,
        8,
        text("Kitty's Secret"),
        age=7,
        thinking=True,
        teams=False,
        also_called=("kem's", "kemps"),
    ),
    Entry(20, "war", "cards", 2, 4, text("War"), age=4),
    Entry(
        21,
        "old-bachelor",
        "cards",
        2,
        4,
        text("Old Bachelor"),
        age=4,
        teams=False,
        also_called=("pouilleux", "mistigri", "old maid"),
    ),
    Entry(
        22,
        "corsican-war",
        "cards",
        2,
        4,
        text("Corsican War"),
        age=5,
        teams=False,
        also_called=("snap", "slapjack"),
    ),
    Entry(23, "families", "patiences", 1, 4, text("Families"), age=4, thinking=True, also_called=("memory",)),
    Entry(24, "perfect-order", "patiences", 1, 1, text("Perfect Order"), age=5),
    Entry(25, "four-suits", "patiences", 1, 1, text("Four Suits"), age=4),
    Entry(26, "eight-hearts", "patiences", 1, 1, text("Eight Hearts"), age=4),
    Entry(27, "alliances", "patiences", 1, 1, text("Alliances"), age=6),
    Entry(28, "master-ace", "patiences", 1, 1, text("Master Ace"), age=5),
    Entry(29, "grand-series", "patiences", 1, 1, text("Grand Series"), age=4),
    Entry(
        30,
        "pousse-pousse",
        "counters",
        2,
        4,
        text("Push-Push"),
        age=4,
        ladder=True,
        also_called=("pichenettes", "carrom"),
    ),
    Entry(
        31,
        "mini-memo",
        "counters",
        2,
        4,
        text("Kitty's Mini Memo"),
        age=4,
        thinking=True,
        also_called=("memory", "pairs"),
    ),
    Entry(32, "vise-juste", "counters", 2, 4, text("Aim True!"), age=5, ladder=True),
    Entry(
        33,
        "golf",
        "counters",
        1,
        4,
        text("Kitty's Golf"),
        age=4,
        ladder=True,
        wants_a_rival=True,
        also_called=("minigolf",),
    ),
    Entry(
        34,
        "indian-tournament",
        "counters",
        2,
        2,
        text("Indian Tournament"),
        age=8,
        ladder=True,
        thinking=True,
    ),
    Entry(35, "guessed-cards", "magic", 6, 6, text("Guessed Cards"), age=6),
    Entry(36, "seer", "magic", 2, 2, text("The Seer"), age=7),
    Entry(37, "king-and-queen", "magic", 2, 2, text("King and Queen"), age=5),
    Entry(38, "found-card", "magic", 2, 2, text("The Found Card"), age=5),
    Entry(39, "by-heart", "magic", 2, 2, text("By Heart"), age=6),
    Entry(40, "magic-21", "dice", 2, 4, text("Magic 21"), age=5),
    Entry(41, "big-heart", "dice", 2, 8, text("Big Heart"), age=4),
    Entry(42, "five-gold-coins", "dice", 2, 4, text("Five Gold Coins"), age=4),
    Entry(43, "evil-one", "dice", 2, 4, text("The Wicked 1"), age=4),
    Entry(44, "royal-family", "dice", 2, 8, text("Royal Family"), age=6, thinking=True),
    Entry(45, "seesaw", "dice", 2, 8, text("Seesaw"), age=6),
    Entry(46, "sultan", "dice", 2, 6, text("The Sultan"), age=5),
    Entry(47, "sparrow", "dice", 2, 8, text("The Sparrow"), age=5),
    Entry(48, "six-throws", "dice", 2, 8, text("Six Throws"), age=7, thinking=True),
    Entry(49, "progression", "dice", 2, 8, text("Up and Down"), age=4),
    Entry(50, "flea", "dice", 2, 8, text("The Flea"), age=4),
    Entry(51, "lucky-pigs", "guests", 2, 4, text("Lucky Pigs"), age=5, thinking=True),
    Entry(52, "kibble", "guests", 2, 2, text("A Fistful of Kibble"), age=8, thinking=True),
)

GAMES = {entry.id: entry for entry in RULEBOOK if entry.has("games")}
"""A build may leave a game's files out."""


def find(game_id: str) -> Entry:
    if game_id not in GAMES:
        reason = text("unknown game {game}; choose from {all}", game=repr(game_id), all=", ".join(GAMES))
        raise Problem(reason)
    return GAMES[game_id]


def open_game(setup: Setup) -> AnyGame:
    """The rules for a set-up, which may be that of a stored game."""
    entry = find(setup.game)
    _check_players(entry, setup)
    rules = entry.rules
    options = {option.name: option for option in rules.options}
    for name, value in setup.options.items():
        if not options:
            raise Problem(text("unknown option {name}; {game} has none", name=repr(name), game=entry.id))
        if name not in options:
            known = ", ".join(options)
            raise Problem(text("unknown option {name}; choose from {all}", name=repr(name), all=known))
        if value not in options[name].values:
            known = ", ".join(options[name].values)
            raise Problem(
                text(
                    "option {name} can't be {value}; choose from {all}",
                    name=name,
                    value=repr(value),
                    all=known,
                )
            )
    filled = {name: setup.options.get(name, option.default) for name, option in options.items()}
    setup = rules.complete(replace(setup, options=filled))
    return rules.variant(setup)(replace(setup, players=told_apart(setup.players)))


def new_game(setup: Setup) -> AnyGame:
    """Like `open_game`, but it refuses an option or a head start that would make no difference."""
    game = open_game(setup)
    for option in game.options:
        value = game.setup.options[option.name]
        if why := _why_ignored(game, option, value):
            raise Problem(
                text(
                    "option {name} can't be {value}, as {why}; choose from {all}",
                    name=option.name,
                    value=repr(value),
                    why=why,
                    all=", ".join(each for each in option.values if not _why_ignored(game, option, each)),
                )
            )
    _check_head_starts(game.setup, game.most_steps)
    return open_game(fitted(game.setup))


def fitted(setup: Setup) -> Setup:
    """The nearest set-up that `new_game` takes. Partners share the longer of their head starts."""
    game = open_game(setup)
    ignored = {o.name: o.default for o in game.options if _why_ignored(game, o, game.setup.options[o.name])}
    if ignored:
        # Without one, another may come to make no difference.
        return fitted(replace(setup, options=setup.options | ignored))

    def steps(seat: int) -> int:
        partners = (other for other in game.seats if game.side_of(other) == game.side_of(seat))
        return min(game.most_steps, max(map(game.head_start, partners)))

    players = tuple(replace(player, head_start=steps(seat)) for seat, player in enumerate(setup.players))
    return replace(setup, players=players)


def offered(game: AnyGame) -> list[Option]:
    """The options that leave a choice at this table, each with only the values that make a difference."""

    def narrowed(option: Option) -> Option:
        kept = {v: label for v, label in option.values.items() if not _why_ignored(game, option, v)}
        return option if option.reseats else replace(option, values=kept)

    return [option for option in map(narrowed, game.options) if len(option.values) > 1]


def _why_ignored(game: AnyGame, option: Option, value: str) -> Text | None:
    return None if value == option.default else game.why_ignored(option, value)


def _check_head_starts(setup: Setup, most: int) -> None:
    for player in setup.players:
        if player.head_start not in range(most + 1):
            raise Problem(
                text(
                    "head start {given} in {game}; choose from {all}",
                    given=player.head_start,
                    game=setup.game,
                    all=", ".join(map(str, range(most + 1))),
                )
            )


def _check_players(entry: Entry, setup: Setup) -> None:
    for player in setup.players:
        if player.kind not in KINDS:
            raise Problem(
                text("unknown seat {kind}; choose from {all}", kind=repr(player.kind), all=", ".join(KINDS))
            )
        for person in player.people:
            if person.animal not in ANIMALS:
                raise Problem(text("unknown animal {animal}", animal=repr(person.animal)))
        if player.mate and not (entry.takes_teams and player.mate.is_human and not player.mate.mate):
            raise Problem(text("no such team in {game}", game=entry.id))
        if not within(GENTLE, HARD, player.skill):
            raise Problem(text("a skill goes from 0 to 3"))
    _check_head_starts(setup, STEPS * entry.rules.has_head_starts)
    low, high, given = entry.min_players, entry.max_players, len(setup.players)
    if not low <= given <= high:
        allowed = str(low) if low == high else f"{low}-{high}"
        raise Problem(
            text("seats: {given} given, {game} takes {allowed}", given=given, game=entry.id, allowed=allowed)
        )
