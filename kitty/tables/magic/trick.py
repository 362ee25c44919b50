"""What the five tricks share on the stage: piles laid from a view, a script of lines, and the lesson round them."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, NamedTuple

from kitty.core.game import Event, Move, Sight
from kitty.core.setup import ANIMALS, Player
from kitty.core.text import Text, text
from kitty.games.magic import trick
from kitty.games.magic.trick import GO, MAGICIAN, MODE, RETRY, REVIEW, Trick, View
from kitty.tables import finale
from kitty.tables.description import Sequel
from kitty.tables.feats import Feat, has_won
from kitty.tables.magic import business, cues
from kitty.tables.magic.code import Code, lay_code
from kitty.tables.magic.film import Shot
from kitty.tables.magic.real_pack import lay_directions
from kitty.tables.magic.school import Key, School
from kitty.tables.magic.theatre import (
    MIDDLE,
    PAWS,
    PERFORMER,
    TABLE_Y,
    THEATRE,
    Z_SIGN,
    Place,
    chip,
    lay_audience,
    lay_performer,
    lay_pill,
    performer_of,
    sign,
    single,
)
from kitty.tables.pack import card_id, face
from kitty.tables.plan import Plan
from kitty.tables.scenery import HOST, lay_scenery
from kitty.tables.table import Context, Table
from kitty.ui import theme
from kitty.ui.bends import jump, squeezed
from kitty.ui.layout import Layout, Point, Press
from kitty.ui.looks import Look, Panel, group
from kitty.ui.particles import burst, puff
from kitty.ui.show import Show

NEXT = text("Next")
SEE_THROUGH = theme.LILAC + "50"
PATTER = 1.3
MODE_ICONS = {"watch": "eye", "learn": "key", "perform": "wand"}
BY_CANDLES = text("Count the lit candles. Count as many cards from the left, and touch the last one.")


class Patter(NamedTuple):
    """The words of an act."""

    prompt: Text
    """For the person whose act it is. The audience hears it."""
    patter: Text | None = None
    """What the magician says in a show."""
    lesson: Text | None = None
    button: Text = NEXT
    cue: cues.Cue = cues.onwards


FRAME_LINES = {
    trick.OVER: Patter(text("Bravo!"), text("Ta-da!"), text("Ta-da! And now you know the secret.")),
    trick.LOOK_BACK: Patter(text("Let's see what happened.")),
    trick.PRACTISE: Patter(text("Now try it by yourself!"), button=text("I'm ready")),
    trick.REAL_PACK: Patter(text("Now do it with a real pack!")),
}


class TrickTable(Table[Trick, View]):
    plays_for_me = False
    plan: ClassVar[Plan]
    """The places of the trick's own things, and a sketch for each sentence of `real_pack`."""
    lines: ClassVar[Mapping[str, Patter]]
    tip: ClassVar[Text]
    """The method on this stage, in one sentence."""
    real_pack: ClassVar[tuple[Text, Text, Text]]
    unseen: ClassVar[tuple[str, ...]] = ()
    """The acts that the magician must not watch."""
    keys: ClassVar[tuple[Key, ...]] = ()
    """The charts that the code in the scenery needs."""
    cloth: ClassVar[str]
    tribute: ClassVar[tuple[Look, ...]]
    """What the audience throws at the end."""
    is_contest = False
    signs: ClassVar = {f"mode/{mode}": f"icons/{icon}" for mode, icon in MODE_ICONS.items()}
    feat = Feat(
        text("Perform the trick yourself."),
        lambda game, sight, seat: has_won(sight, seat) and game.setup.options["mode"] != "learn",
    )

    def __init__(self, game: Trick, context: Context) -> None:
        super().__init__(game, context)
        self._is_reminded = False

        self.school = School(self.film() if game.is_school else (), self.keys, self.cloth, self.players)

    @classmethod
    def seating_for(cls, options: Mapping[str, str], players: list[Player]) -> list[Player]:
        people = [player for player in players if player.is_human] or [Player(animal="rabbit")]
        if options[MODE.name] == "watch":
            people = [
                replace(player, animal="rabbit") if player.animal == "cat" else player for player in people
            ]
            cast = [Player("hard", "cat"), *people]
        else:
            cast = people[:1] if options[MODE.name] == "learn" else people
        free = [animal for animal in ANIMALS if all(player.animal != animal for player in cast)]
        return [*cast, *(Player("hard", animal) for animal in free)][: len(players)]

    @abstractmethod
    def film(self) -> Sequence[Shot]:
        """The trick with a real pack, move by move."""

    @abstractmethod
    def places(self, view: View, pile: int, count: int) -> list[Place]:
        """Where the cards of a pile lie, the top one first. With none, the pile is off the stage."""

    @abstractmethod
    def handle(self, layout: Layout, view: View, move: Move) -> str | None:
        """The sprite to touch for a move other than `GO`; it may add one, or offer the move itself."""

    def dress(self, layout: Layout, sight: Sight[View]) -> None:
        """Whatever else is on the stage, once the cards are laid."""

    def code(self, view: View) -> Code:
        """What the scenery tells a magician who is a person."""
        return Code()

    def remembered(self, view: View) -> Code:
        """What it told a moment ago. It would be noticed beside the card, so it tells again only if the hat is touched."""
        return Code()

    def notice(self, before: View, sight: Sight[View], news: Sequence[Event]) -> None:
        self._is_reminded = False

    def _remind(self) -> None:
        self._is_reminded = not self._is_reminded

    def tell_again(self) -> None:
        self._is_reminded = True

    def slip(self, before: View, after: View) -> Text:
        """What was wrong with a move, in practice."""
        return self.tip

    def look_back(self, view: View) -> Text:
        return self.tip

    def card_at(self, view: View, pile: int, place: int) -> str:
        cards = view.piles[pile] or ()
        card = cards[place]
        return card_id(card) if card and self.shows(view, pile) else f"back/{pile}/{len(cards) - place}"

    def ids_of(self, view: View, pile: int) -> list[str]:
        return [self.card_at(view, pile, place) for place in range(len(view.piles[pile] or ()))]

    def shows(self, view: View, pile: int) -> bool:
        """Whether faces that the seat may know are drawn. A glimpse is not, since the audience sees the screen."""
        return True

    @property
    def kittys_seats(self) -> tuple[int, ...]:
        return () if self.players[MAGICIAN].is_human else (MAGICIAN,)

    def lay(self, layout: Layout, sight: Sight[View]) -> None:
        view = sight.view
        lay_scenery(layout, "theatre", leave_out=(HOST,) * len(self.kittys_seats))
        if view.act == trick.CURTAIN:
            self.school.lay(layout)
            return
        lay_audience(layout, self.players)
        if view.act == trick.REAL_PACK:
            lay_directions(layout, self.real_pack, self.plan, self.tip, has_tassel=bool(self.keys))
        else:
            self._lay_stage(layout, sight)
        for move in sight.moves:
            if move in (REVIEW, RETRY):
                words, icon = (
                    (text("Let's look together"), "eye") if move == REVIEW else (text("Try again"), "again")
                )
                layout.press(
                    lay_pill(layout, THEATRE, "choice/first", words, icon, theme.GOLD, move[0]), move
                )
            elif move == GO:
                self.lay_go(layout, view, "choice/second" if len(sight.moves) > 1 else "go")
            elif id := self.handle(layout, view, move):
                layout.press(id, move)

    def _lay_stage(self, layout: Layout, sight: Sight[View]) -> None:
        view = sight.view
        lay_performer(layout, self.players[MAGICIAN], self.cloth, view.act in self.unseen)
        code = self.code(view) if self.game.has_choices and view.piles else Code()
        kept = self.remembered(view) if self.game.has_choices and view.piles else Code()
        if kept.candles and sight.moves:
            hat = THEATRE.lay(layout, "hat")
            layout.offer(Press(hat, self._remind, glow=False, name=text("Show me again"), once=True))
            code = kept if self._is_reminded else code
        draught = len(sight.events) + 97 * self.record.played
        lay_code(layout, code, draught, is_explained=view.lesson or view.act == trick.LOOK_BACK)
        if view.piles:
            if words := self.narration(sight):
                THEATRE.lay(layout, "bubble", words=words)
            for pile in range(len(view.piles)):
                self._lay_pile(layout, view, pile)
            self.dress(layout, sight)

    def lay_go(self, layout: Layout, view: View, place: str) -> None:
        line = self.line(view)
        look = cues.cue_button(line.button, line.cue(performer_of(self.players[MAGICIAN])))
        layout.press(THEATRE.put(layout, place, look, "go"), GO)

    def _lay_pile(self, layout: Layout, view: View, pile: int) -> None:
        cards = view.piles[pile] or ()
        places = self.places(view, pile, len(cards))
        # The shadows of a whole stack would add up to a blot.
        is_stack = len(places) > 1 and abs(places[1].x - places[0].x) + abs(places[1].y - places[0].y) < 2
        for index, (card, place) in enumerate(zip(cards, places, strict=False)):
            art = face(card if self.shows(view, pile) else None, place.width)
            look: Look = replace(art, shadow=not is_stack or index == len(cards) - 1)
            if card and view.face_down[pile] and self.shows(view, pile):
                look = group(look, Panel(*look.size, SEE_THROUGH, place.width / 10, theme.PLUM, 3))
            layout.add(
                self.card_at(view, pile, index),
                look,
                place.x,
                place.y,
                place.z,
                angle=place.angle,
                flips=True,
            )

    def show_off(self, layout: Layout, card: str) -> None:
        """The card that has been found, large and in a glory of rays."""
        layout.sprites.pop(card_id(card), None)
        THEATRE.lay(layout, "rays")
        x, y, width, z, _ = single(THEATRE, "found")
        layout.add(card_id(card), face(card, width), x, y, z, flips=True)

    def point_out(
        self, layout: Layout, id: str, icon: str, fill: str = theme.GREEN, below: float = -14
    ) -> None:
        if card := layout.sprites.get(id):
            layout.add(
                f"sign/{icon}/{id}",
                sign(icon, fill),
                card.x - 10 * (below < 0),
                card.y + card.look.size[1] / 2 + below,
                Z_SIGN,
            )

    def count_along(self, layout: Layout, places: Sequence[Place], count: int) -> None:
        """In a lesson, numbers on the cards go with the numbers on the candles."""
        for nth, place in enumerate(sorted(places)[:count], start=1):
            look = chip(nth, theme.GOLD if nth == count else theme.WHITE)
            layout.add(f"nth/{nth}", look, place.x, place.y + place.width * 0.7, Z_SIGN)

    def line(self, view: View) -> Patter:
        if view.act == trick.OVER and view.failed and self.game.is_overlooked:
            return Patter(text("Oh! It didn't work."), text("Send your audience out, and we can go over it."))
        if view.act == trick.OVER and view.failed:
            return Patter(
                text("Oh! It didn't work."), text("Oh! It didn't work. Shall we go over it together?")
            )
        return self.lines.get(view.act) or FRAME_LINES.get(view.act) or Patter(text("And now… magic!"))

    def prompt(self, sight: Sight[View]) -> Text:
        return self.school.prompt if sight.view.act == trick.CURTAIN else self.line(sight.view).prompt

    def waiting(self, sight: Sight[View]) -> Text | None:
        return text("Watch closely…") if sight.turn == (MAGICIAN,) else super().waiting(sight)

    def narration(self, sight: Sight[View]) -> Text | None:
        view = sight.view
        if view.act == trick.CURTAIN:
            return self.school.words
        if view.act == trick.REAL_PACK:
            first, second, third = self.real_pack
            return text("{first} {second} {third}", first=first, second=second, third=third)
        if view.act == trick.LOOK_BACK:
            return self.look_back(view)
        return self.line(view).lesson if view.lesson else self.line(view).patter

    def headline(self, sight: Sight[View]) -> Text:
        return text("Ta-da! The trick worked!") if has_won(sight, MAGICIAN) else text("Not this time!")

    def keepsake(self, sight: Sight[View]) -> Look:
        """The way to becoming a magician, and how far along it this was."""
        reached = 0 if not self.game.has_choices else 1 if self.game.is_school else 2
        stops = {
            mode: sign(icon, theme.PLUM if nth <= reached else theme.GREY, 92 if nth == reached else 68)
            for nth, (mode, icon) in enumerate(MODE_ICONS.items())
        }
        return THEATRE.look("keepsake", None, **stops)

    def sequel(self, sight: Sight[View]) -> Sequel | None:
        if self.game.is_school:
            return Sequel(text("On with the show!"), "wand", {MODE.name: "perform"})
        is_known = self.game.has_choices and has_won(sight, MAGICIAN)
        return None if is_known else Sequel(text("Teach me!"), "key", {MODE.name: "learn"})

    def announce(self, show: Show, view: View, move: Move) -> None:
        line = self.line(view)
        is_read = line.lesson if view.lesson else line.patter
        show.wait(PATTER if is_read and not view.count else 0)

    def respond(self, show: Show) -> None:
        if "page/next" in show.final:
            self.school.respond(show)

    def perform(self, show: Show, event: Event, before: View, after: View) -> None:
        """The events that all tricks share. A trick scripts its own acts after this."""
        match event.name:
            case trick.SHUFFLE:
                self._produce(show)
            case trick.CURTAIN:
                show.say(text("Now let's do it on our stage!"))
            case "checked" if trick.SLIP in event.secret:
                show.sound("nope")
                show.say(self.slip(before, after), 3.5)
            case "flop":
                show.sound("bad")
                show.wobble("performer", degrees=4)
            case "ta-da":
                show.finish()
                show.sound("cheer")
                for hand, at in PAWS.items():
                    show.react(hand, jump(110), 1.0)
                    show.stir(burst((at[0], at[1] - 110), theme.PINK, 130), 0.4)
                show.wait(1.0)

    def finale(self, show: Show, sight: Sight[View]) -> None:
        """A bow, and what the audience throws."""
        show.react("performer", lambda sprite, t: squeezed(sprite, 0.2 * min(1, 3 * t, 3 - 3 * t)), 1.2, 0.2)
        finale.dance(show, show.ids("audience/"))
        finale.rouse(show)
        if has_won(sight, MAGICIAN):
            for side in THEATRE.names("tribute/"):
                finale.fountain(show, THEATRE[side].at, *self.tribute, count=12)

    def _produce(self, show: Show) -> None:
        """The cards come out of thin air, and a paw spreads them."""
        ids = sorted(
            (id for id in show.final if id.startswith(("back/", "card/"))), key=lambda id: show.final[id].x
        )
        show.sound("twinkle")
        show.stir(puff((MIDDLE, TABLE_Y), reach=110, count=12))
        back = replace(face(None, THEATRE["middle"].width), shadow=False)
        for id in ids:
            show.put(show.final[id]._replace(look=back, x=MIDDLE, y=TABLE_Y, angle=0))
        business.shuffle(show, ids, back)
        business.reach(show, show.final[ids[0]].at, wait=False, hand=business.RIGHT)
        show.settle(*ids[:1], sound="sweep")
        business.reach(show, show.final[ids[-1]].at, 0.7, False, business.RIGHT)
        show.settle(*ids, gap=0.6 / len(ids))

    def bring(self, show: Show, origin: Point = PERFORMER, gap: float = 0.02) -> None:
        """Every card to its place, the lowest first. Those that were not on the stage come from `origin`."""
        for id in business.cards_on(show):
            if id not in show.final:
                show.remove(id, seconds=0.15, wait=False)
        cards = [id for id in show.final if id.startswith(("back/", "card/"))]
        show.sound("deal")
        show.settle(*sorted(cards, key=lambda id: show.final[id].z), origin=origin, gap=gap)

    def touch(self, show: Show, event: Event, *points: Point, seconds: float = 0.4) -> None:
        business.volunteer(show, event.seat, self.players[event.seat], *points, seconds=seconds)

    def draw_out(
        self, show: Show, event: Event, views: tuple[View, View], source: tuple[int, int], to: int
    ) -> None:
        """A volunteer takes one card from a spread, which closes up, for the top of a pile."""
        (before, after), (pile, place) = views, source
        ids, taken = self.ids_of(before, pile), self.card_at(after, to, 0)
        if (card := show.sprite(ids[place])) and taken in show.final:
            self.touch(show, event, card.at, show.final[taken].at, seconds=0.45)
        show.become(ids[place], taken)
        for index in reversed(range(place if after.piles[pile] else 0)):
            show.become(ids[index], self.card_at(after, pile, index))
        show.settle(taken, seconds=0.45, sound="flip")

    def cut(self, show: Show, event: Event, view: View, pile: int) -> None:
        """The top cards are lifted over the others, and go under."""
        ids, depth = self.ids_of(view, pile), event.args[0]
        places = self.places(view, pile, len(ids))
        self.touch(show, event, places[depth - 1][:2], places[-1][:2], seconds=0.8)
        show.sound("sweep")
        for index, id in enumerate(ids):
            to = places[(index - depth) % len(ids)]
            show.change(id, 0.8, arc=70 * (index < depth), wait=False, x=to.x, y=to.y, z=to.z)
        show.wait(0.8)
