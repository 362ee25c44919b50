"""Before a game: who plays, and with which options."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from kitty.core.game import AnyGame
from kitty.core.setup import Option, Player, Setup, Suggestion, people_in
from kitty.core.text import Text, plural, text
from kitty.family import results
from kitty.family.activities import Begin, Challenges, Editing, EveningGame, Lesson, SetUp
from kitty.family.chairs import as_now, ids_in
from kitty.family.party import Party
from kitty.family.proposal import Request, for_a_round, propose, recall
from kitty.family.seating import Seating
from kitty.games.catalogue import find, offered, open_game
from kitty.games.length import LENGTH, is_short
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.confirm import ask_to_replace
from kitty.scenes.common.new_games import free_play, new_match
from kitty.scenes.common.seat_cards import SeatCards, watching_words
from kitty.scenes.common.tiles import cover, minutes
from kitty.scenes.setup.miniature import lay_start
from kitty.tables.description import description_of
from kitty.tables.editor import Editor
from kitty.tables.seats import portrait
from kitty.tables.table import table_for
from kitty.teaching.lookup import puzzles_of
from kitty.ui import theme
from kitty.ui.layout import Layout, Spot, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Panel, group
from kitty.ui.show import Show
from kitty.ui.widgets import button, lay_choice, round_button

LEFT, RIGHT = 200, 830
ROW, NOTE = 60, 50


class SetupScene(BoxScene):
    """It holds only what has been chosen. All that it shows is proposed from that, afresh after each touch."""

    def __init__(self, box: Box, place: SetUp) -> None:
        super().__init__(box)
        self.entry = entry = find(place.game)
        self.greeting, self._rules, self._table = entry.name, entry.rules, description_of(entry.id)
        family, evening = box.family, box.storage.evening
        self._evening = evening if place.round is not None else None
        self._round = evening.round(place.round) if evening and place.round is not None else None
        party = self._party(place.people)
        self._choices = recall(family, entry, self._table, party, box.settings.choices.get(entry.id, ()))
        self._usual_chairs = self._choices.chairs
        if evening and (round := self._round):
            self._choices = for_a_round(
                family, entry, evening.playing(round), evening.starter(round), self._choices
            )
        self._layout = box.storage.work(entry.id).playable if self._table.editor else None
        chairs = propose(family, self._request(party)).chairs
        self.seating = Seating(
            family, party, chairs, range(entry.min_players, entry.max_players + 1), entry.takes_teams
        )
        self._propose()
        self._opened_with = self.proposal
        self._saved = None if self._round else box.storage.games.load(entry.id)
        self._editing: type[Editor] | None = None
        self._told: list[int] = []
        """The watchers who have been named."""

    def _party(self, size: int | None) -> Party:
        family = self.box.family
        if self._evening and self._round:
            return Party.of(family, ids_in(self._evening.playing(self._round)))
        ids = self.box.storage.gather().ids[:size]
        while size and len(ids) < size:
            others = [member for member in family.members if member.id not in ids]
            ids.append((others[0] if others else family.new_guest(ids)).id)
        return Party.of(family, ids)

    def _request(self, party: Party) -> Request:
        entrants = self._evening.entrants if self._evening else ()
        return Request(self.entry, self._table, party, self._choices, self._layout, entrants)

    def _propose(self) -> None:
        seating = self.seating
        self._choices = replace(self._choices, party=seating.party.key, chairs=tuple(seating.chairs))
        self.proposal = propose(self.box.family, self._request(seating.party))
        seating.chairs = list(self.proposal.chairs)

    @property
    def setup(self) -> Setup:
        return self.proposal.game.setup

    @property
    def _suggested(self) -> dict[str, Suggestion]:
        """The suggestions that stand, by the id of their button."""
        return {f"{name}/{each.value}": each for name, each in self.proposal.suggested.items() if each.why}

    def opened(self) -> None:
        super().opened()
        self.box.voice.say(*filter(None, (each.why for each in self._suggested.values())), interrupt=False)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        watching = self.proposal.watching
        self.box.voice.say(*watching_words([p for p in watching if p.id not in self._told]), interrupt=False)
        self._told = [person.id for person in watching]

    def refresh(self, script: Callable[[Show], None] | None = None, animate: bool = False) -> None:
        self._propose()
        super().refresh(script, animate)

    def came_back(self) -> None:
        """What the family has just made in an editor is what it wants to play."""
        layout = self.box.storage.work(self.entry.id).playable if self._table.editor else None
        if layout != self._layout and self._editing:
            self._set(**self._editing.options)
            self._remember()
        self._layout, self._editing = layout, None
        super().came_back()

    def compose(self, layout: Layout) -> None:
        game = self.proposal.game
        self._lay_start(layout)
        self._lay_about(layout, game)
        rows = self._rows(game)
        room = 590 - ROW * len(rows) - NOTE * bool(self._suggested)
        has_levels, helps = self.entry.has("players"), self._table.helps(game)
        cards = SeatCards(
            self.box, self.seating, game.setup.players, helps, game.most_steps, has_levels, self._table.roles
        )
        cards.lay(layout, Spot(RIGHT, 16 + room / 2, 860, min(440, room)))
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
        options = game.setup.options
        rows: list[tuple[str, Text, dict[Any, Text | str], Any]] = [
            (option.name, option.label, values, options[option.name])
            for option in game.options
            if len(values := self._values(option)) > 1
        ]
        if game.presets:
            matching = [
                i for i, preset in enumerate(game.presets) if preset.options.items() <= options.items()
            ]
            choices: dict[Any, Text | str] = {-1: text("As in the box")}
            choices |= {i: p.label for i, p in enumerate(game.presets)}
            is_plain = all(options[o.name] == o.default for o in game.options if o is not LENGTH)
            rows.insert(0, ("preset", text("Rules"), choices, -1 if is_plain else next(iter(matching), None)))
        if self._table.shows_hands:
            rows.append(
                (
                    "open_hands",
                    text("Hands"),
                    {False: text("Secret"), True: text("Open, for all to see")},
                    game.setup.open_hands,
                )
            )
        return rows

    def _values(self, option: Option) -> dict[Any, Text | str]:
        """Those that make a difference at this table, and one that will when an editor has been used."""
        usable = [
            value for each in offered(self.proposal.game) if each.name == option.name for value in each.values
        ]
        return {v: label for v, label in option.values.items() if v in usable or self._makes(option.name, v)}

    def _makes(self, name: str, value: str) -> bool:
        """Whether this value plays what an editor makes."""
        editor = self._table.editor and self._editor({name: value})
        return editor is not None and editor.options.get(name) == value

    def _editor(self, options: Mapping[str, str]) -> type[Editor] | None:
        return self._table.variant(
            open_game(replace(self.setup, options={**self.setup.options, **options}))
        ).editor

    def _set(self, **options: str) -> None:
        self._choices = replace(self._choices, options=self._choices.options | options)

    def _choose(self, name: str, value: Any) -> None:
        if name == "preset":
            self._set(
                **{option.name: option.default for option in self._rules.options if option is not LENGTH}
            )
            self._set(**self._rules.presets[value].options if value >= 0 else {})
        elif name == "open_hands":
            self._choices = replace(self._choices, open_hands=value)
        else:
            self._set(**{name: value})
            self._propose()
            if self.setup.options[name] != value and self._makes(name, value):
                self._edit({name: value})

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
        is_changed = self.setup != self._opened_with.game.setup
        new, kept = (theme.GREEN, theme.CREAM) if is_changed else (theme.CREAM, theme.GREEN)
        resume, ask = (
            lambda: box.open(free_play(saved)),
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
        players = as_now(box.family, saved.players)
        for seat, x in enumerate(spread(len(players), 0, 46)):
            layout.hang("resume", f"face/{seat}", portrait(players[seat], seat, 50), x, -40, 1)

    def _lay_about(self, layout: Layout, game: AnyGame) -> None:
        box, entry = self.box, self.entry
        self.back_button(layout)
        height = 610 if self._table.editor or self._challenges else 524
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
            partial(box.open, Lesson(entry.id, game.setup.players)),
            icon="rules",
            width=324,
            fill=theme.GOLD,
        )
        if box.storage.games.has_pile(entry.id) and not self._round:
            round_button(layout, "undo", "undo", text("Back to the game before"), 274, 46, self._take_back)
        if editor := self._table.editor:
            button(
                layout,
                "editor",
                editor.name,
                LEFT,
                644,
                partial(self._edit, {}),
                icon="pencil",
                width=324,
                fill=theme.WHITE,
            )
        if name := self._challenges:
            player = next(iter(people_in(game.setup.players)), Player())
            button(
                layout,
                "challenges",
                name,
                LEFT,
                644,
                partial(box.open, Challenges(entry.id, player)),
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

    @property
    def _challenges(self) -> Text | None:
        """The name of the page of positions to play alone. An evening has none."""
        if self._round:
            return None
        challenges = self._table.challenges
        return challenges.name if challenges else text("Puzzles") if puzzles_of(self.entry.id) else None

    def _edit(self, options: Mapping[str, str]) -> None:
        self._editing = self._editor(options)
        self.box.open(Editing(self.entry.id, {**self.setup.options, **options}))

    def _take_back(self) -> None:
        if match := results.take_back(self.box.storage, self.entry.id):
            self.box.open(free_play(match))

    def _remember(self) -> None:
        choices = self._choices
        if self._round and self.proposal.chairs == self._opened_with.chairs:
            # The evening's own order of play is not a choice of theirs.
            choices = replace(choices, chairs=self._usual_chairs)
        if not self._round:
            self.box.settings.at_table = self.seating.party.ids
        self.box.settings.remember(self.entry.id, choices)
        with self.box.storage.store.together():
            for person in self.seating.party.people:
                self.box.family.admit(person.player())
            self.box.storage.keep_family()
            self.box.storage.keep_settings()

    def _start(self) -> None:
        storage, match = self.box.storage, new_match(self.proposal.game)
        self._remember()
        if self._round:
            self._round.chairs = self.proposal.chairs
            storage.keep_evening()
            self.box.open(Begin(EveningGame(match, self._round.id)))
        else:
            storage.games.put_away(self.entry.id)
            self.box.open(Begin(free_play(match)))
