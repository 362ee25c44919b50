"""Kibble: dice fill the lines of a sheet, whose kibble lures Kitty along the garden path to a bowl."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import pi, sin
from typing import NamedTuple

from kitty.core.game import ROLL, Event, Move, Seat, Sight
from kitty.core.text import Text, plural, text
from kitty.games.guests.kibble import BONUS, BOTH, TOWARDS, Kibble, State, rule
from kitty.games.guests.kibble_sheet import STILL
from kitty.tables import finale
from kitty.tables.cast.puppets import Kitty
from kitty.tables.die import cube, face, throw
from kitty.tables.feats import Feat, gains
from kitty.tables.guests.kibble import signs
from kitty.tables.guests.kibble.cards import CARDS, VEIL, Target, cards, row_at, worth
from kitty.tables.guests.kibble.page import PAGE
from kitty.tables.guests.kibble.path import TRACK, Path
from kitty.tables.lead import rosette
from kitty.tables.props import PURR, enliven
from kitty.tables.scenery import lay_scenery, place
from kitty.tables.seats import portrait, seated
from kitty.tables.table import Context, Table
from kitty.ui import theme
from kitty.ui.bends import jump, land
from kitty.ui.layout import Layout, Point, Press, Sprite, spread
from kitty.ui.looks import Art, Drawing, disc
from kitty.ui.moods import KITTY, Feeling, Mood
from kitty.ui.particles import puff
from kitty.ui.show import Show

CLOTH, TRAY = (place("kibble", name) for name in ("cloth", "tray"))
OWNERS, BOWLS, PEEKS = (
    [place("kibble", f"{name}/{seat}") for seat in (0, 1)] for name in ("owner", "bowl", "peek")
)
DIE, BONUS_DIE = 78, 68
PLACES = tuple((TRAY.x, TRAY.y + down) for down in (-52, 52, -136))
"""Of the two dice, and the bonus."""
SPENT, PACKING = 0.3, 0.35
BIT = Art("kibble/bit", 48)
FISH = finale.cut_out(signs.fish(56), 3)
CAT, GHOST, TROPHY = 132, 104, 244
SHADE = Drawing(f'<ellipse cx="44" cy="10" rx="44" ry="10" fill="{theme.INK}" opacity="0.2"/>', 88, 20)
DOT = disc(13, theme.GLOW, theme.WHITE, 2)
SCARVES = (theme.GREEN, theme.PLUM, theme.GINGER)
DREAMING = 290
"""Nearer to a bowl than this, there is no room for Kitty's wish."""
PEEKING, ASKING, RUN = 3.0, 1.6, 0.9
"""Seconds for which the other sheet is shown; the hop of a line that has been touched; and her last run."""


class Hop(NamedTuple):
    """What finishing a line would do."""

    row: int
    steps: int
    square: int


class KibbleTable(Table[Kibble, State]):
    page = PAGE
    praises = (("finished", lambda n: plural("You finished {n} line!", "You finished {n} lines!", n)),)
    feat = Feat(text("Catch {n} fish.", n=3), gains("fish", 3))

    def __init__(self, game: Kibble, context: Context) -> None:
        super().__init__(game, context)
        self._path = Path(game.sheet, (self.colour(0), self.colour(1)))
        self._cards = [cards(game.sheet, seat, self.colour(seat)) for seat in (0, 1)]
        self._asked: tuple[State, int] | None = None
        """The game, and the line whose card has just been touched."""
        self._peeked: State | None = None
        """The game, if the other player's sheet has just been asked for."""
        self._news: Sequence[Event] = ()

    def notice(self, before: State, sight: Sight[State], news: Sequence[Event]) -> None:
        self._news = news

    def lay(self, layout: Layout, sight: Sight[State]) -> None:
        state = sight.view
        lay_scenery(layout, "kibble")
        layout.ground.area = TRAY.inset(20)
        layout.add("track", self._path.look, *TRACK.at)
        for square in range(min(0, state.cat), max(0, state.cat) + 1):
            if square:
                layout.add(f"trail/{square}", self._path.trodden(square), *self._path.square(square), 0.5)
        layout.add("shade", SHADE, *self._stand(state.cat, 0), 1)
        layout.add("cat", self._kitty(CAT, state.cat > 0), *self._stand(state.cat, CAT), 60)
        enliven(layout, "cat", poke=PURR)
        # In front of a hamper, she leaves a touch to it.
        if all(abs(layout.sprites["cat"].x - peek.x) > (CAT * 0.8 + peek.width) / 2 for peek in PEEKS):
            enliven(layout, "cat", poke="jump meow hearts")
        for seat in self.game.seats:
            self._lay_owner(layout, state, seat)
        if (leader := sight.standing.leader) is not None:
            x, y = OWNERS[leader].at
            layout.add("rosette", rosette(self.colour(leader), 48), x - TOWARDS[leader] * 66, y + 44, 3)
        hop = self._best_hop(state, sight.moves) if state.hand else None
        sprites = self._sheet(state, state.seat, hop) | (self._ghost(state, hop) if hop else {})
        layout.sprites.update(sprites)
        layout.ground.floors.add("cloth")
        if not (hop or sight.result):
            self._lay_wish(layout, state)
        self._lay_tray(layout, sight)
        if state.hand and sight.moves:
            self._offer_boxes(layout, sight)

    def _kitty(self, width: float, faces_east: bool = False) -> Kitty:
        """In a scarf that is neither player's colour."""
        scarf = next(ink for ink in SCARVES if ink not in map(self.colour, self.game.seats))
        return Kitty(width, mirror=faces_east, scarf=scarf)

    def _stand(self, square: int, width: float) -> Point:
        """The middle of a Kitty of this width, who leaves most of her square in view."""
        x, y = self._path.square(square)
        return x, y - 14 - width * 0.54

    def _lay_wish(self, layout: Layout, state: State) -> None:
        """Kitty dreams of the nearer bowl, or from the middle of both, until she is beside it."""
        x, y = self._stand(state.cat, CAT)
        for seat in self.game.seats:
            if state.cat * TOWARDS[seat] >= 0 and abs(x - BOWLS[seat].x) > DREAMING:
                layout.add(
                    f"wish/{seat}",
                    signs.wish(seat, self.colour(seat)),
                    x + TOWARDS[seat] * 120,
                    max(150, y - 64),
                    58,
                )

    def _lay_owner(self, layout: Layout, state: State, seat: Seat) -> None:
        """They call Kitty from behind their bowl, which holds their stars and their fish."""
        owner, bowl, sheet = OWNERS[seat], BOWLS[seat], self.game.sheet
        layout.add(f"badge/{seat}", seated(self.players[seat], seat, owner.width), *owner.at, 1, seat=seat)
        layout.add(f"plate/{seat}", signs.bowl(self.colour(seat), bowl.width, sheet.plate), *bowl.at, 61)
        for index, at in enumerate(signs.hollows(sheet.plate, bowl.width)[: state.stars[seat]]):
            layout.add(f"star/{seat}/{index}", signs.star(at.width * 1.15), bowl.x + at.x, bowl.y + at.y, 62)
        for index, x in enumerate(spread(sheet.fish(state.pages[seat]), bowl.x, 50, bowl.width / 2)):
            layout.add(f"fish/{seat}/{index}", FISH, x, bowl.y - bowl.height * 0.46, 62)

    def _outcome(self, state: State, move: Move) -> State:
        return self.game.apply(state, state.seat, move, None)[0]

    def _loses(self, state: State, move: Move) -> bool:
        result = self.game.result(self._outcome(state, move))
        return result is not None and result.winners == (self.game.after(state.seat),)

    def _hops(self, state: State, moves: Iterable[Move]) -> list[Hop]:
        return [
            Hop(event.args[0], event.args[1], after.cat)
            for after, events in (self.game.apply(state, state.seat, move, None) for move in moves)
            for event in events
            if event.name == "finished" and after.cat != state.cat
        ]

    def _best_hop(self, state: State, moves: Iterable[Move]) -> Hop | None:
        """The longest that a die in hand can give without losing the game."""
        hops = self._hops(state, (move for move in moves if not self._loses(state, move)))
        return max(hops, key=lambda hop: hop.steps, default=None)

    def _ghost(self, state: State, hop: Hop) -> dict[str, Sprite]:
        """A pale Kitty where she would land, or a kibble if that is just beside her, over the number of steps."""
        layout, (x, y) = Layout(), self._path.square(hop.square)
        layout.add("ghost/stone", self._path.lit(hop.square), x, y, 0.6)
        layout.add("ghost/steps", signs.steps(state.seat, hop.steps), x, y + 34, 63)
        if abs(x - self._path.square(state.cat)[0]) < GHOST:
            layout.add(f"ghost/{hop.square}", BIT, x, y - 14, 61)
            return layout.sprites
        pale = self._kitty(GHOST, hop.square > state.cat)
        layout.add(f"ghost/{hop.square}", pale, *self._stand(hop.square, GHOST), 59, alpha=0.65)
        start, top = self._stand(state.cat, 2 * CAT)
        end = self._stand(hop.square, 2 * GHOST)[1] - 8
        count = 3 + round(abs(x - start) / 22)
        for dot in range(1, count + 1):
            share = dot / count
            height = max(theme.BAR + 12, top + (end - top) * share - 30 * sin(pi * share))
            layout.add(f"ghost/dot/{dot}", DOT, start + (x - start) * share, height, 58)
        return layout.sprites

    def _sheet(
        self, state: State, seat: Seat, hop: Hop | None = None, asked: int | None = None
    ) -> dict[str, Sprite]:
        """A seat's cards, even if the table ends up showing the other's."""
        layout, page = Layout(), state.pages[seat]
        fish = self.game.sheet.fish(page)
        layout.add("cloth", Art("kibble/cloth", CLOTH.width, self.colour(seat)), *CLOTH.at, -0.5)
        for row, (card, values) in enumerate(zip(self._cards[seat], page, strict=True)):
            layout.add(f"card/{seat}/{row}", card.look(values), *card.spot.at, 1)
            for box, gift in card.gifts(values, row == asked).items():
                layout.add(f"gift/{seat}/{row}/{box}", *gift, 2.5)
            if card.line.cat != STILL and len(values) < card.line.boxes:
                if hop and hop.row == row:
                    look = signs.prize(seat, self.colour(seat), hop.steps, hop.steps, fish, True)
                else:
                    look = signs.prize(seat, self.colour(seat), *worth(card.line, values, fish), fish, False)
                layout.add(f"prize/{seat}/{row}", look, *card.prize, 2)
        return layout.sprites

    def _lay_tray(self, layout: Layout, sight: Sight[State]) -> None:
        state = sight.view
        seat, other = state.seat, self.game.after(state.seat)
        layout.add("tray", Art("kibble/basket", TRAY.width, self.colour(seat)), *TRAY.at, 0.2, floor=True)
        for owner, at in enumerate(PEEKS):
            layout.add(
                f"peek/{owner}", signs.hamper(self.colour(owner), at.width, owner == other), *at.at, 0.3
            )
        if sight.moves:
            layout.offer(Press(f"peek/{other}", partial(self._peek, state), glow=False))
        if not state.bonus:
            layout.add("roller", portrait(self.players[seat], seat, 66), *PLACES[BONUS], 1)
        for die in BOTH:
            is_spent = bool(state.hand) and die not in state.waiting
            is_loose = die in state.waiting and bool(sight.moves)
            look = cube(state.dice[die], DIE)
            layout.add(f"die/{die}", look, *PLACES[die], 140, alpha=SPENT if is_spent else 1, loose=is_loose)
            if ROLL in sight.moves:
                layout.offer(Press(f"die/{die}", ROLL, throw=True))
        if state.bonus:
            layout.add("halo", disc(104, signs.SALMON, theme.WHITE, 4), *PLACES[BONUS], 1)
            layout.add(f"die/{BONUS}", face(state.bonus, BONUS_DIE), *PLACES[BONUS], 140)

    def _offer_boxes(self, layout: Layout, sight: Sight[State]) -> None:
        state = sight.view
        seat, rival = state.seat, self.game.after(state.seat)
        for row, card in enumerate(self._cards[seat]):
            ask = partial(self._ask_about, state, row)
            layout.offer(Press(f"card/{seat}/{row}", ask, glow=False))
            if not (moves := [move for move in sight.moves if move[2] == row]):
                layout.add(f"open/not/{row}", VEIL, *card.spot.at, 3)
                continue
            index, id = len(state.pages[seat][row]), f"open/{row}"
            box = card.boxes[index]
            layout.add(id, card.opening(state.pages[seat][row]), *box.at, 2)
            for move in moves:
                layout.drag(f"die/{move[1]}", Target(*box.at, box.width + 20, box.height + 20), move)
            # With one die in hand, a touch on the box says it all.
            layout.offer(Press(id, moves[0] if len(state.hand) == 1 else ask, glow=False))
            if losing := [state.hand[move[1]] for move in moves if self._loses(state, move)]:
                value = losing[0] if len(losing) < len(moves) else None
                look = signs.warning(self.players[rival], box.width + 8, value)
                layout.add(f"{id}/warning", look, *box.at, 3)

    def _peek(self, state: State) -> None:
        self._peeked = state

    def _ask_about(self, state: State, row: int) -> None:
        self._asked = state, row

    def respond(self, show: Show) -> None:
        if self._asked:
            (state, row), self._asked = self._asked, None
            self._explain(show, state, row)
        if self._peeked:
            state, self._peeked = self._peeked, None
            own = [*self._sheet(state, state.seat), *show.ids("open/"), *show.ids("ghost/")]
            show.sound("flip")
            self._show_instead(show, own, self._sheet(state, self.game.after(state.seat)), PEEKING)

    def _explain(self, show: Show, state: State, row: int) -> None:
        """Say a line's rule, and show its gifts and how far it could bring Kitty."""
        seat, sheet = state.seat, self.game.sheet
        line, page, prize = sheet.lines[row], state.pages[seat], f"prize/{seat}/{row}"
        hops = self._hops(state, (move for move in self.game.moves(state, seat) if move[2] == row))
        if not hops and prize in show.final and (steps := worth(line, page[row], sheet.fish(page))[1]):
            square = max(-sheet.laurel, min(sheet.laurel, state.cat + TOWARDS[seat] * steps))
            hops = [Hop(row, steps, square)]
        show.say(rule(line, seat), 0)
        hop = max(hops, key=lambda hop: hop.steps, default=None)
        marks = self._sheet(state, seat, hop, row) | (self._ghost(state, hop) if hop else {})
        own = [*show.ids("wish/"), *show.ids("ghost/"), *self._sheet(state, seat)]
        self._show_instead(show, own, marks, ASKING)

    def _show_instead(self, show: Show, own: list[str], others: dict[str, Sprite], seconds: float) -> None:
        self._swap(show, own, others.values())
        show.wait(seconds)
        self._swap(show, others, (show.final[id] for id in own if id in show.final))

    @staticmethod
    def _swap(show: Show, gone: Iterable[str], come: Iterable[Sprite]) -> None:
        """In one frame, as a whole sheet is too much to fade."""
        for id in gone:
            show.remove(id, seconds=0)
        for sprite in come:
            show.put(sprite)

    def prompt(self, sight: Sight[State]) -> Text:
        state = sight.view
        if not state.hand:
            return text("Roll the dice!")
        if state.bonus:
            return text("Put your bonus die in a box.")
        if state.seat != state.roller:
            return text("Choose one die for your boxes.")
        return text("Put both dice in boxes.") if len(state.hand) > 1 else text("Now the other die.")

    def attempt(self, sight: Sight[State], id: str, point: Point | None) -> Move | Text | None:
        state, die = sight.view, int(id.removeprefix("die/"))
        if state.bonus and die != BONUS:
            return "write", die, 0
        if point is None:
            return text("That die fits nowhere just now.")
        if PEEKS[self.game.after(state.seat)].holds(point):
            return text("Those are not your boxes.")
        row = row_at(point)
        return None if row is None else ("write", die, row)

    def perform(self, show: Show, event: Event, before: State, after: State) -> None:
        seat = event.seat
        match event.name, event.args:
            case "rolled", (first, second):
                throw(show, {"die/0": first, "die/1": second})
            case "wrote", (die, row, box):
                spot = self._cards[seat][row].boxes[box]
                look = face(after.pages[seat][row][box], spot.width)
                self._write(show, die, Sprite(f"value/{seat}/{row}/{box}", look, spot.x, spot.y, 10))
                show.remove(f"gift/{seat}/{row}/{box}", seconds=0)
            case "fish", (row, box, count):
                id = f"fish/{seat}/{count - 1}"
                show.say(text("A fish!"), 0)
                show.settle(id, origin=self._cards[seat][row].boxes[box].at, seconds=0.6, sound="good")
                show.pulse(id)
            case "finished", (row, steps):
                self._lure(show, seat, row, steps, before, after)
            case "stars", _:
                won = [f"star/{seat}/{index}" for index in range(before.stars[seat], after.stars[seat])]
                show.settle(*won, origin=self._path.square(after.cat), seconds=0.6, gap=0.3, sound="coin")
            case "bonus", (row, box, value):
                self._give(show, seat, row, box, value)
            case "lost", dice:
                self._lose(show, dice)
        if event in self._news[-1:]:
            old = [id for kind in ("card", "value", "prize", "gift") for id in show.ids(f"{kind}/")]
            if after.seat != before.seat:
                self._pack(show, old, before.seat, after.seat)
            self._swap(
                show, old, (show.final.get(id, new) for id, new in self._sheet(after, after.seat).items())
            )
            show.settle("tray")

    def _pack(self, show: Show, sheet: list[str], seat: Seat, other: Seat) -> None:
        """One player's boxes hop into their hamper, as the other's hop out."""
        show.wait(0.3)
        self._swap(show, sheet, ())
        show.sound("flip")
        for row, (card, ink) in enumerate(zip(CARDS, signs.LUNCH, strict=True)):
            for way, start, (x, y) in (("in", card.at, PEEKS[seat].at), ("out", PEEKS[other].at, card.at)):
                show.put(
                    Sprite(f"lunch/{way}/{row}", signs.lunch(ink, 1.4 if way == "in" else 3.4), *start, 70)
                )
                show.change(f"lunch/{way}/{row}", PACKING, wait=False, x=x, y=y)
        show.wait(PACKING)
        self._swap(show, show.ids("lunch/"), (show.final[f"peek/{owner}"] for owner in (seat, other)))

    def _write(self, show: Show, die: int, written: Sprite) -> None:
        """The die goes into its box, and leaves a shadow of itself for the other player to copy."""
        for lit in show.ids("open/") + show.ids("ghost/"):
            show.remove(lit, seconds=theme.POP, wait=False)
        show.become(f"die/{die}", written.id)
        if die == BONUS:
            show.remove("halo", wait=False)
        else:
            show.put(show.final[f"die/{die}"]._replace(alpha=SPENT))
        show.change(
            written.id,
            0.4,
            x=written.x,
            y=written.y,
            scale=written.look.size[0] / (BONUS_DIE if die == BONUS else DIE),
        )
        show.put(written)
        show.sound("drop")

    def _lure(self, show: Show, seat: Seat, row: int, steps: int, before: State, after: State) -> None:
        card, side = self._cards[seat][row], TOWARDS[seat]
        show.pulse(f"value/{seat}/{row}/{card.line.boxes - 1}", 0.3)
        show.wait(0.2)
        if steps:
            show.sound("good")
            show.react(f"prize/{seat}/{row}", jump(10, 3), 0.8)
            show.say(plural("Kitty takes {n} step!", "Kitty takes {n} steps!", steps), 0.3)
            for wish in show.ids("wish/"):
                show.remove(wish, seconds=theme.POP, wait=False)
            show.change("cat", 0, look=self._kitty(CAT, side > 0))
            way = range(before.cat + side, after.cat + side, side)
            for square in way:
                x, y = self._path.square(square)
                show.put(Sprite(f"bit/{square}", BIT, *card.prize, 61))
                show.change(f"bit/{square}", 0.4, arc=40, wait=False, x=x, y=y)
                show.wait(0.06)
            show.wait(0.35)
            for square in way:
                x, y = self._stand(square, 0)
                show.change("shade", theme.HOP, wait=False, x=x, y=y)
                show.hop("cat", [self._stand(square, CAT)], arc=10)
                if square * side > 0:
                    show.put(show.final[f"trail/{square}"])
                else:
                    show.remove(f"trail/{square - side}", seconds=0)
                self._eat(show, f"bit/{square}", self._stand(square, CAT))
        elif card.line.cat != STILL:
            show.wobble("cat", wait=False)
            show.say(text("Kitty stays where she is."))

    @staticmethod
    def _eat(show: Show, bit: str, at: Point) -> None:
        show.remove(bit, (at[0], at[1] - 8), 0.12, wait=False)
        show.stir(puff(at, theme.DARK_WOOD, 26, 5))
        show.stir(Feeling(KITTY, Mood.CHEERING, 0.12))
        show.sound("pick", 0.6)
        show.wait(0.12)

    def finale(self, show: Show, sight: Sight[State]) -> None:
        """Stars that ended the game jump. Kitty runs the rest of the way to the winner's bowl, and eats it all."""
        for seat in finale.winners(sight)[:1]:
            state, side, sheet = sight.view, TOWARDS[seat], self.game.sheet
            for full in (other for other in self.game.seats if state.stars[other] == sheet.plate):
                finale.dance(show, show.ids(f"star/{full}/"), jump(12, 2), 0.5)
            way = range(side * sheet.laurel, state.cat, -2 * side)[::-1]
            leap = RUN / max(4, len(way))
            show.remove("shade", seconds=0)
            show.change("cat", 0, look=self._kitty(CAT, side > 0))
            show.hop("cat", [self._stand(square, CAT) for square in way], leap, 16)
            show.react("cat", jump(20, 2), RUN)
            show.wait(max(0.0, RUN - leap * len(way)))
            self._feast(show, seat, state.stars[seat])

    def _feast(self, show: Show, seat: Seat, stars: int) -> None:
        (x, y), z = finale.CENTRE, finale.Z_HERO
        show.remove("cat", seconds=0)
        finale.spotlight(show, self.colour(seat))
        finale.reveal(show, seated(self.players[seat], seat, 160), (x - 74, y - 24), z=z)
        feaster = finale.reveal(show, self._kitty(180), (x + 62, y - 30), z=z)
        finale.reveal(
            show, signs.bowl(self.colour(seat), TROPHY, self.game.sheet.plate, stars), (x, y + 92), z=z + 1
        )
        finale.rain(show, signs.fish(60), BIT, count=14, delay=-0.5)
        show.wait(0.4)
        for bite in range(4):
            show.put(Sprite(f"bit/{bite}", BIT, x + 30, y + 50, z + 2))
            show.react(feaster, land, 0.2)
            self._eat(show, f"bit/{bite}", (x + 62, y - 30))
            show.wait(0.14)

    def _give(self, show: Show, seat: Seat, row: int, box: int, value: int) -> None:
        id, (x, y) = f"die/{BONUS}", self._cards[seat][row].boxes[box].at
        show.put(Sprite(id, face(value, 30), x, y, 140))
        show.remove("roller", wait=False)
        show.sound("good")
        show.say(text("A bonus die!"), 0)
        show.change(id, 0.7, arc=60, look=face(value, BONUS_DIE), x=TRAY.x, y=PLACES[BONUS][1])
        show.settle("halo", seconds=theme.POP)

    def _lose(self, show: Show, dice: tuple[int, ...]) -> None:
        show.sound("nope")
        for die in dice:
            show.change(f"die/{die}", 0, alpha=1)
            show.wobble(f"die/{die}", 0.8, wait=False)
        show.say(text("No box for that!"))
        if BONUS in dice:
            show.remove(f"die/{BONUS}")


TABLE = KibbleTable
