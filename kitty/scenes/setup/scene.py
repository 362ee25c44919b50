"""Before a game: who plays, and with which options."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from kitty.core.game import AnyGame
from kitty.core.setup import Player, Setup
from kitty.core.text import Problem, Text, plural, text
from kitty.family import company
from kitty.games.catalogue import Entry, offered, open_game
from kitty.games.length import LENGTH, is_short
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.confirm import ask_to_replace
from kitty.scenes.common.tiles import cover, minutes
from kitty.scenes.lessons import puzzles
from kitty.scenes.lessons.ways_in import begin, lesson_scene
from kitty.scenes.play.scene import PlayScene
from kitty.scenes.play.sitting import new_match
from kitty.scenes.setup.challenges import ChallengesScene
from kitty.scenes.setup.editor import EditorScene
from kitty.scenes.setup.miniature import lay_start
from kitty.scenes.setup.seat_cards import lay_seating
from kitty.scenes.setup.seating import Seating
from kitty.tables.seats import portrait
from kitty.tables.table import Suggestion, table_class, table_for
from kitty.teaching.shelf import puzzles_of
from kitty.ui import theme
from kitty.ui.layout import Layout, Spot, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Panel, group
from kitty.ui.show import Show
from kitty.ui.widgets import button, lay_choice, round_button

LEFT, RIGHT = 200, 830
ROW, NOTE = 60, 50


def _members(players: Sequence[Player]) -> set[int | None]:
    return {person.member for player in players for person in player.people} - {None}


class SetupScene(BoxScene):
    def __init__(self, box: Box, entry: Entry, people: int | None = None) -> None:
        super().__init__(box)
        self.entry, self.greeting = entry, entry.name
        self._rules, self._table = entry.rules, table_class(entry.id)
        sizes = range(entry.min_players, entry.max_players + 1)
        last = box.settings.setups.get(entry.id, Setup(entry.id, ()))
        seats = company.seats_for(entry, [member.age for member in box.at_table])
        self.seating = Seating.for_whoever_is_here(box, sizes, entry.takes_teams, last.players, seats)
        if people:
            self.seating.seat_people(people)
        while (people or not last.players) and len(self.seating.players) < entry.usual_players:
            self.seating.resize(1)
        self.seating.has_levels = entry.has("players")
        self.seating.has_head_starts = self._rules.has_head_starts
        is_as_before = _members(last.players) == _members(self.seating.players)
        age = company.youngest(box.family, self.seating.players)
        self.options = {
            o.name: last.options[o.name]
            if is_as_before and last.options.get(o.name) in o.values
            else o.suggested(age)
            for o in self._rules.options
        }
        self._chosen = set(last.options) if is_as_before else set()
        """The options that the table's suggestions leave alone."""
        if people or not last.players:
            self._reseat()
        self._proposed_for: object = None
        self._follow_the_seats()
        self._open_hands = last.open_hands
        self._layout = last.layout if self._table.editor else None
        self._saved = box.cupboard.saved_game(entry.id)
        try:
            open_game(self.setup)
        except Problem:
            self._layout = None
        self._opened_with = self.setup

    def _follow_the_seats(self) -> None:
        """Other people want other helps and other head starts."""
        seating = self.seating
        suggestions = self._table.suggestions(seating.players)
        self.options |= {name: each.value for name, each in suggestions.items() if name not in self._chosen}
        pairs = [[person.member for person in player.people] for player in seating.players]
        if seating.has_head_starts and pairs != self._proposed_for:
            self._proposed_for = pairs
            for seat, steps in enumerate(
                company.head_starts(self.box.family, self.entry.id, seating.players)
            ):
                seating.set_head_start(seat, steps)
        seating.helps = self._table.helps(
            open_game(Setup(self.entry.id, tuple(seating.players), dict(self.options)))
        )

    @property
    def _suggested(self) -> dict[str, Suggestion]:
        """The suggestions that stand, by the id of their button."""
        return {
            f"{name}/{each.value}": each
            for name, each in self._table.suggestions(self.seating.players).items()
            if self.options[name] == each.value and each.why
        }

    def opened(self) -> None:
        super().opened()
        self.box.voice.say(*filter(None, (each.why for each in self._suggested.values())), interrupt=False)

    def refresh(self, script: Callable[[Show], None] | None = None, animate: bool = False) -> None:
        self._follow_the_seats()
        super().refresh(script, animate)

    @property
    def setup(self) -> Setup:
        return Setup(
            self.entry.id, tuple(self.seating.players), dict(self.options), self._layout, self._open_hands
        )

    def compose(self, layout: Layout) -> None:
        game = open_game(self.setup)
        self._lay_start(layout)
        self._lay_about(layout, game)
        rows = self._rows(game)
        room = 590 - ROW * len(rows) - NOTE * bool(self._suggested)
        area, shown = (
            Spot(RIGHT, 16 + room / 2, 860, min(440, room)),
            company.with_rivals_grown(self.box.family, self.setup),
        )
        lay_seating(layout, self.box, self.seating, area, shown.players, self._table.roles)
        for (name, label, choices, value), y in zip(
            rows, spread(len(rows), 608 - ROW * len(rows) / 2, ROW), strict=True
        ):
            lay_choice(
                layout, name, label, choices, value, Spot(RIGHT, y, 850, 52), partial(self._choose, name)
            )
        for id, suggestion in self._suggested.items():
            note = group(
                Panel(620, 42, theme.WHITE, 21),
                (Art("mascot/face", 46), -290, -2),
                (Label(suggestion.why or "", 20, width=550, height=40), 20, 0),
            )
            layout.add(f"{id}/why", note, RIGHT + 110, 608 - ROW * len(rows) - NOTE / 2, 2)
        for choice, picture in self._table.signs.items():
            if below := layout.sprites.get(choice):
                layout.add(f"{choice}/sign", Art(picture, 42, theme.GREEN), below.x, below.y - 38, 151)

    def _rows(self, game: AnyGame) -> list[tuple[str, Text, dict[Any, Text | str], Any]]:
        rows: list[tuple[str, Text, dict[Any, Text | str], Any]] = [
            (option.name, option.label, dict(option.values), self.options[option.name])
            for option in offered(game)
        ]
        if game.presets:
            matching = [
                i for i, preset in enumerate(game.presets) if preset.options.items() <= self.options.items()
            ]
            choices: dict[Any, Text | str] = {-1: text("As in the box")}
            choices |= {i: p.label for i, p in enumerate(game.presets)}
            is_plain = all(self.options[o.name] == o.default for o in game.options if o is not LENGTH)
            rows.insert(0, ("preset", text("Rules"), choices, -1 if is_plain else next(iter(matching), None)))
        if self._table.shows_hands:
            rows.append(
                (
                    "open_hands",
                    text("Hands"),
                    {False: text("Secret"), True: text("Open, for all to see")},
                    self._open_hands,
                )
            )
        return rows

    def _choose(self, name: str, value: Any) -> None:
        if name == "preset":
            self.options = self.options | {o.name: o.default for o in self._rules.options if o is not LENGTH}
            self.options |= self._rules.presets[value].options if value >= 0 else {}
        elif name == "open_hands":
            self._open_hands = value
        else:
            self.options[name] = value
            self._chosen.add(name)
            self._reseat()

    def _reseat(self) -> None:
        self.seating.players = self._table.seating_for(self.options, self.seating.players)

    def _lay_start(self, layout: Layout) -> None:
        """The green button is the kept game, with its players' faces, until something on this screen is changed."""
        box, saved, y = self.box, self._saved, 662
        if not saved:
            button(
                layout,
                "start",
                text("Play!"),
                RIGHT,
                y,
                self._start,
                icon="play",
                width=380,
                height=88,
                fill=theme.GREEN,
                glow=True,
            )
            return
        is_changed = self.setup != self._opened_with
        new, kept = (theme.GREEN, theme.CREAM) if is_changed else (theme.CREAM, theme.GREEN)
        resume, ask = (
            lambda: box.go_home(PlayScene(box, saved)),
            lambda: ask_to_replace(box, self.entry.id, self._start),
        )
        button(
            layout,
            "resume",
            text("Go on with our game"),
            RIGHT + 190,
            y,
            resume,
            icon="play",
            width=440,
            height=80,
            fill=kept,
            glow=not is_changed,
        )
        button(
            layout,
            "start",
            text("New game"),
            RIGHT - 240,
            y,
            ask,
            icon="again",
            width=360,
            height=80,
            fill=new,
            glow=is_changed,
        )
        for seat, x in enumerate(spread(len(saved.players), 0, 46)):
            layout.hang("resume", f"face/{seat}", portrait(saved.players[seat], seat, 50), x, -40, 1)

    def _lay_about(self, layout: Layout, game: AnyGame) -> None:
        box, entry = self.box, self.entry
        self.back_button(layout)
        height = 610 if self._table.editor or self._alone() else 524
        layout.add("about", Panel(364, height, radius=30, shadow=True), LEFT, 93 + height / 2)
        if any(player.head_start for player in game.setup.players):
            lay_start(layout, game, Spot(LEFT, 220, 344, 170))
        else:
            layout.add("cover", cover(entry.id, 336), LEFT, 220, 1)
        layout.add("name", Label(entry.name, 36, theme.BERRY, 336, 92, title=True), LEFT, 388, 1)
        length = table_for(game).minutes() or minutes(entry, len(game.seats), is_short(game.setup))
        facts = (
            plural("From\n{n} year old", "From\n{n} years old", entry.age),
            plural("About\n{n} minute", "About\n{n} minutes", length),
        )
        for fact, x in zip(facts, (LEFT - 86, LEFT + 86), strict=True):
            layout.add(
                f"fact/{x}",
                group(Panel(164, 60, theme.SAND), Label(fact, 19, width=148, height=54)),
                x,
                474,
                1,
            )
        button(
            layout,
            "rules",
            text("How to play"),
            LEFT,
            560,
            lambda: box.push(lesson_scene(box, entry.id, self.setup.players)),
            icon="rules",
            width=324,
            fill=theme.GOLD,
        )
        if box.cupboard.has_replaced(entry.id):
            round_button(layout, "undo", "undo", text("Back to the game before"), 274, 46, self._take_back)
        if editor := self._table.editor:
            button(
                layout,
                "editor",
                editor.name,
                LEFT,
                644,
                self._edit,
                icon="pencil",
                width=324,
                fill=theme.WHITE,
            )
        if alone := self._alone():
            name, scene = alone
            button(
                layout,
                "challenges",
                name,
                LEFT,
                644,
                lambda: box.push(scene()),
                icon="star",
                width=324,
                fill=theme.WHITE,
            )
        favourites = box.settings.favourites
        is_favourite = entry.id in favourites
        toggled = [id for id in favourites if id != entry.id] + [entry.id] * (not is_favourite)
        fill = theme.BERRY if is_favourite else theme.CREAM
        round_button(
            layout,
            "favourite",
            "heart",
            text("A favourite"),
            350,
            46,
            lambda: box.change(favourites=toggled),
            fill=fill,
            dim=not is_favourite,
        )

    def _alone(self) -> tuple[Text, Callable[[], BoxScene]] | None:
        """The page of positions to play alone, with its name."""
        box, game_id = self.box, self.entry.id
        player = next((person for person in self.seating.people if person.is_human), Player())
        if challenges := self._table.challenges:
            return challenges.name, partial(ChallengesScene, box, game_id, challenges, player)
        ladder = puzzles_of(game_id)
        return (puzzles.NAME, partial(puzzles.PuzzlesScene, box, game_id, ladder, player)) if ladder else None

    def _edit(self) -> None:
        self.box.push(EditorScene(self.box, self.setup, self._edited))

    def _edited(self, layout: Any, options: Mapping[str, str]) -> None:
        self._layout = layout
        self.options |= options
        self._remember()

    def _remember(self) -> None:
        others = {id: setup for id, setup in self.box.settings.setups.items() if id != self.entry.id}
        self.box.change(setups=others | {self.entry.id: self.setup})

    def _take_back(self) -> None:
        if match := self.box.cupboard.take_back(self.entry.id):
            self.box.go_home(PlayScene(self.box, match))

    def _start(self) -> None:
        self._remember()
        self.box.cupboard.set_aside(self.entry.id)
        match = new_match(company.with_rivals_grown(self.box.family, self.setup))
        begin(self.box, match, lambda: PlayScene(self.box, match))
