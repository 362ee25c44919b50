"""What comes over the finale: "again", "home" and the way to her garden, and for big players the scores."""

from collections.abc import Callable
from functools import partial

from kitty.core.game import Seat
from kitty.core.setup import Player, people_in
from kitty.core.skill import LADDER
from kitty.core.text import Text, text
from kitty.family.activities import Coaching, Counts, EveningGame, Garden, Podium, Replay
from kitty.family.ladder import is_helped
from kitty.players.analysis import is_of_pure_skill
from kitty.scenes.box import BoxScene
from kitty.scenes.common.tiles import sticker
from kitty.scenes.play.exits import Exits
from kitty.scenes.table.ending import Ending
from kitty.tables.plan import Plan
from kitty.tables.seats import badge, still_face
from kitty.ui import theme
from kitty.ui.bends import jump, now_and_then, sway
from kitty.ui.layout import Layer, Layout, Press, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Art, Panel, disc, group
from kitty.ui.particles import confetti
from kitty.ui.widgets import button, round_button

ONWARD, HOME, STICKER, GARDEN = (1090, 440), (190, 470), (1090, 268), (190, 250)
SCORES_Y = 676
REPLAY, COACH = (190, 360), (190, 590)
LADDER_PLAN = Plan("screens/ladder")


class Results:
    def __init__(self, scene: BoxScene, ending: Ending, exits: Exits) -> None:
        self._scene, self._box, self._ending, self._exits = scene, scene.box, ending, exits
        self._players, self._result = ending.table.players, ending.result
        self._people = scene.box.family.present(person.person for person in people_in(self._players))
        self._shows_scores = not self._people or not all(person.is_little for person in self._people)
        is_free = not (exits.play.onward or ending.was_stopped)
        self._sequel = ending.table.sequel(ending.sight) if is_free else None
        self._sticker = exits.recorder.new_sticker

    def announce(self) -> None:
        ending, scene = self._ending, self._scene
        winners = [seat for seat in self._result.winners if self._players[seat].is_human and ending.is_happy]
        cheers = [text("Well done, {name}!", name=ending.table.name(seat)) for seat in winners]
        gifts = [text("A new sticker! Put it in your garden.")] * bool(self._sticker)
        gifts += [text("And a new hat is waiting there!")] * self._exits.recorder.has_new_hat
        gifts += [text("You have won a medal!")] * bool(self._exits.recorder.medals)
        offer = [self._sequel.name] if self._sequel and not self._box.is_bedtime else []
        self._box.voice.say(*cheers, *ending.consolation, *gifts, *offer, interrupt=False)
        if ending.is_happy and not ending.was_stopped:
            scene.sound("cheer")
            scene.life.begin(confetti(scene.layout.window), scene.clock)

    def lay(self, layout: Layout, is_aside: bool) -> None:
        """`is_aside` while someone looks at the table."""
        if is_aside:
            return
        layout.sprites |= self._ending.tableau
        with layout.on(Layer.BAND):
            self._lay_buttons(layout)
            self._lay_words(layout)
            self._lay_garden(layout)
            if self._shows_scores:
                self._lay_scores(layout)
                self._lay_looking_back(layout)
            self._lay_medal(layout)

    def _lay_words(self, layout: Layout) -> None:
        """Over the winner, they are about the winner. The band has the praise for whoever lost."""
        title = self._ending.headline
        plate = group(Panel(600, 76, theme.WHITE, 38, shadow=True), Label(title, 40, theme.BERRY, 560, 70))
        layout.add("headline", plate, 640, 140)

    def _lay_buttons(self, layout: Layout) -> None:
        exits, box = self._exits, self._box
        go_on: Callable[[], object]
        id, (name, icon), go_on = "again", (text("Play again"), "again"), exits.again
        evening = box.storage.evening if isinstance(exits.play, EveningGame) else None
        if box.is_bedtime and evening and not evening.next:
            id, name, icon, go_on = (
                "podium",
                text("To the podium!"),
                "crown",
                partial(box.open, Podium(evening)),
            )
        elif box.is_bedtime:
            id, name, icon, go_on = "night", text("Good night!"), "moon", box.go_home
        elif exits.play.onward:
            id, (name, icon), go_on = "onward", exits.play.onward, box.leave
        elif exits.recorder.medals and LADDER[-1].animal not in exits.recorder.medals:
            climb, below = partial(exits.again, climbs=True), (ONWARD[0], ONWARD[1] + 140)
            button(
                layout,
                "climb",
                text("The next friend"),
                *below,
                climb,
                icon="prizes/medal",
                width=340,
                fill=theme.GOLD,
            )
        elif sequel := self._sequel:
            offer = partial(exits.again, sequel.options)
            button(
                layout,
                "sequel",
                sequel.name,
                ONWARD[0],
                ONWARD[1] + 140,
                offer,
                icon=sequel.icon,
                width=340,
                fill=theme.GOLD,
            )
        round_button(layout, id, icon, name, *ONWARD, go_on, size=170, fill=theme.GREEN, glow=True)
        if not box.is_bedtime:
            round_button(layout, "home", "home", text("Home"), *HOME, box.go_home, size=130, fill=theme.WHITE)
        if self._ending.was_stopped:
            words = text("Go on with our game")
            button(
                layout,
                "undo",
                words,
                ONWARD[0],
                ONWARD[1] + 140,
                exits.take_back,
                icon="undo",
                width=340,
                fill=theme.GOLD,
            )

    def _lay_looking_back(self, layout: Layout) -> None:
        """For a big player, and for one who has lost before one who has won."""
        play, box = self._exits.play, self._box
        seats = [
            s for s, player in enumerate(play.players) if player.owners and s not in self._ending.table.little
        ]
        # A stopped game can go on, and he would come back to it with the coach's answers.
        if not seats or self._ending.was_stopped or play.counts is not Counts.AS_A_GAME or box.is_bedtime:
            return
        seat = min(seats, key=lambda seat: seat in self._result.winners)
        replay = partial(box.open, Replay(play.match, seat))
        button(
            layout, "replay", text("See it again"), *REPLAY, replay, icon="film", width=240, fill=theme.WHITE
        )
        if is_of_pure_skill(play.game):
            coach, words = partial(box.open, Coaching(play.match, seat)), text("Learn from this game")
            button(layout, "coach", words, *COACH, coach, icon="paw", width=360, fill=theme.GOLD)

    def _lay_medal(self, layout: Layout) -> None:
        for animal in self._exits.recorder.medals[-1:]:
            look = LADDER_PLAN.look("medal", face=partial(still_face, Player("easy", animal)))
            LADDER_PLAN.put(layout, "medal", look, loop=sway(6, 2.5, 0))

    def _lay_garden(self, layout: Layout) -> None:
        play = self._exits.play
        if play.counts is not Counts.AS_A_GAME or not self._people:
            return
        youngest = min(self._people, key=lambda person: not person.is_little)
        owner, record = self._sticker or (youngest.id, None)
        visit = partial(self._visit, Garden(owner, play.game if record else None))
        look = group(disc(130, theme.SKY, theme.WHITE, 6, shadow=True), Art("garden/sign", 92))
        layout.add("garden", look, *GARDEN, 150, loop=now_and_then(jump(10, 2), 4))
        layout.offer(Press("garden", visit, glow=False, name=text("My garden")))
        if record:
            layout.add(
                "sticker",
                sticker(play.game, 150, record),
                *STICKER,
                160,
                angle=6,
                flips=True,
                loop=sway(4, 2.5, 0),
            )
            layout.offer(Press("sticker", visit, glow=False, throw=True))

    def _visit(self, garden: Garden) -> None:
        self._sticker = None
        self._box.open(garden)

    def _lay_scores(self, layout: Layout) -> None:
        ending, players, scores = self._ending, self._players, self._result.shown_scores
        if keepsake := ending.table.keepsake(ending.sight):
            layout.add(
                "keepsake", group(Panel(820, 116, theme.CREAM, 30, shadow=True), keepsake), 640, SCORES_Y - 20
            )
            return
        if not ending.table.is_contest or (scores is None and not any(map(self._help, range(len(players))))):
            return
        for id in {*layout.seats.values(), "rosette"} & layout.sprites.keys() if scores else ():
            layout.sprites[id] = layout.sprites[id]._replace(alpha=0)
        width = min(230, 1250 / len(players) - 8)
        for seat, x in enumerate(spread(len(players), 640, width + 8)):
            look = badge(
                players[seat], seat, seat in self._result.winners, scores[seat] if scores else None, width
            )
            layout.add(f"results/score/{seat}", look, x, SCORES_Y)
            if words := self._help(seat):
                note = group(
                    Panel(width - 20, 26, theme.GOLD, 13), Label(words, 16, width=width - 30, height=24)
                )
                layout.add(f"results/helped/{seat}", note, x, SCORES_Y - 48, 1)

    def _help(self, seat: Seat) -> Text | None:
        """Only a help that was used."""
        match, player = self._exits.play.match, self._players[seat]
        return (
            text("With a head start")
            if player.head_start
            else text("With help")
            if is_helped(match, seat) and player.is_human
            else None
        )
