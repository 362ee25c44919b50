"""A grown-up's screen before a game: the seats, "Play" and the puzzles. The rest is folded away."""

from collections.abc import Callable
from functools import partial

from kitty.core.setup import Player, people_in
from kitty.core.text import plural, text
from kitty.family.activities import Challenges, SetUp
from kitty.games.length import is_short
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.confirm import ask_to_replace
from kitty.scenes.common.miniature import lay_start
from kitty.scenes.common.new_games import free_play
from kitty.scenes.common.seat_cards import lay_seats
from kitty.scenes.common.seats import Seats, watching_words
from kitty.scenes.common.setup_form import SetupForm
from kitty.scenes.common.tiles import cover, minutes
from kitty.scenes.setup.more import MoreScene
from kitty.scenes.setup.options import OptionsScene, summary
from kitty.teaching.lookup import puzzles_of
from kitty.ui import theme
from kitty.ui.layout import Layout, Spot
from kitty.ui.lettering import Label
from kitty.ui.show import Show
from kitty.ui.widgets import button

SEATS = Spot(640, 330, 1220, 400)
PICTURE = Spot(1140, 66, 228, 112)
OPTIONS_Y, BUTTONS_Y = 572, 660


class SetupScene(BoxScene):
    def __init__(self, box: Box, place: SetUp) -> None:
        super().__init__(box)
        self.form = SetupForm(box.storage, place.game, place.people, place.round)
        self.greeting = self.form.entry.name
        self._told: list[int] = []
        """The watchers who have been named."""

    def opened(self) -> None:
        super().opened()
        self.box.voice.say(
            *filter(None, (each.why for each in self.form.proposal.suggested.values())), interrupt=False
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        watching = self.form.proposal.watching
        self.box.voice.say(*watching_words([p for p in watching if p.id not in self._told]), interrupt=False)
        self._told = [person.id for person in watching]

    def refresh(self, script: Callable[[Show], None] | None = None, animate: bool = False) -> None:
        self.form.update()
        super().refresh(script, animate)

    def _seats(self) -> Seats:
        form = self.form
        form.update()
        description, game = form.description, form.game
        has_levels = form.entry.has("players") and form.game.has_choices
        return Seats(
            form.seating,
            game.setup.players,
            description.helps(game),
            game.most_steps,
            has_levels,
            description.roles,
            form.entry.id,
        )

    def compose(self, layout: Layout) -> None:
        box, form = self.box, self.form
        self._lay_start(layout)
        self.heading(layout, form.entry.name)
        self._lay_facts(layout)
        free = len(layout.gestures)
        lay_seats(layout, box, self._seats, SEATS)
        if words := summary(form):
            choose = partial(box.push, OptionsScene(box, form))
            button(layout, "options", words, 640, OPTIONS_Y, choose, icon="settings", width=900, height=54)
        more = partial(box.push, MoreScene(box, form))
        button(layout, "more", text("More…"), 150, BUTTONS_Y, more, icon="dots", width=240)
        challenges = form.description.challenges
        if not form.round and (challenges or puzzles_of(form.entry.id)):
            alone = Challenges(form.entry.id, next(iter(people_in(form.setup.players)), Player()))
            name, solve = challenges.name if challenges else text("Puzzles"), partial(box.open, alone)
            button(layout, "challenges", name, 1130, BUTTONS_Y, solve, icon="star", width=240)
        if form.round:
            # An evening shows this screen to everyone, with no long press on the way to it.
            self.for_grown_ups(layout, *(gesture.id for gesture in layout.gestures[free:]))

    def _lay_facts(self, layout: Layout) -> None:
        form = self.form
        entry, game = form.entry, form.game
        if any(player.head_start for player in game.setup.players):
            lay_start(layout, game, PICTURE)
        else:
            layout.add("cover", cover(entry.id, PICTURE.height * 1.5), *PICTURE.at)
        length = form.description.variant(game)
        facts = text(
            "{age}, {length}",
            age=plural("From {n} year old", "From {n} years old", entry.age),
            length=plural(
                "about {n} minute",
                "about {n} minutes",
                length.minutes(game) or minutes(entry, len(game.seats), is_short(game.setup)),
            ),
        )
        layout.add("facts", Label(facts, 22, theme.SOFT_INK, 700), 640, 96)

    def _lay_start(self, layout: Layout) -> None:
        """The green button is the party's kept game, until something on this screen is changed."""
        box, form, y = self.box, self.form, BUTTONS_Y
        if form.round or not box.storage.games.has(form.slot):
            button(
                layout,
                "start",
                text("Play!"),
                640,
                y,
                self._start,
                icon="play",
                width=380,
                height=88,
                fill=theme.GREEN,
                glow=True,
            )
            return
        is_changed = form.setup != form.first.game.setup
        new, kept = (theme.GREEN, theme.CREAM) if is_changed else (theme.CREAM, theme.GREEN)
        ask = partial(ask_to_replace, box, form.entry.id, self._start)
        words = text("Go on with our game")
        button(
            layout,
            "resume",
            words,
            800,
            y,
            self._resume,
            icon="play",
            width=380,
            height=80,
            fill=kept,
            glow=not is_changed,
        )
        button(
            layout,
            "start",
            text("New game"),
            440,
            y,
            ask,
            icon="again",
            width=300,
            height=80,
            fill=new,
            glow=is_changed,
        )

    def _resume(self) -> None:
        if match := self.box.storage.games.load(self.form.slot):
            self.box.open(free_play(match, self.form.slot))

    def _start(self) -> None:
        self.box.open(self.form.begin())
