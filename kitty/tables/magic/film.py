"""How a trick is done with a real pack: paws make each move, seen from the magician's side and from the audience's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import dist
from typing import NamedTuple

from kitty.core.cards import Card
from kitty.core.text import Text, text
from kitty.tables.cast.faces import features_of
from kitty.tables.cast.friends import Who
from kitty.tables.cast.puppets import Head
from kitty.tables.magic.theatre import Magician, chip, paw, sign
from kitty.tables.pack import TALL, face
from kitty.tables.plan import Plan
from kitty.ui import theme
from kitty.ui.layout import Layout, Point, Sprite
from kitty.ui.looks import Art, Drawing, Look, Panel, Part
from kitty.ui.show import Show

HIDDEN = "hidden"
MINE, THEIRS = "mine", "theirs"
PLAN = Plan("magic/film")
CARDS = {side: PLAN[f"cards/{side}"] for side in (MINE, THEIRS)}
Z = PLAN.z("cards/mine") + 1
BACKSTAGE = "#4A3682"
TAGS = {"heart": theme.BERRY, "star": theme.BERRY, "key": theme.BLUE, "eye": theme.PLUM}


class Pose(NamedTuple):
    """A card or a packet, from the middle of the table, with what each side sees of it."""

    x: float
    y: float
    mine: Card | None = None
    theirs: Card | None = None
    width: float = 96
    tag: str | int | None = None
    is_thick: bool = False
    is_under: bool = False


Beat = Mapping[str, Pose]


def up(card: Card, x: float, y: float, width: float = 96, tag: str | int | None = None) -> Pose:
    return Pose(x, y, card, card, width, tag)


def pack(x: float, y: float, width: float = 96) -> Pose:
    return Pose(x, y, width=width, is_thick=True)


@dataclass(frozen=True)
class Shot:
    words: Text
    start: Beat
    beats: Sequence[Beat] = ()
    """Each is one movement of a paw, which holds the first thing named."""
    by_friend: bool = False
    is_secret: bool = False
    """The audience sees none of it."""
    is_staged: bool = False
    """It is about this stage, and not a real pack."""
    is_behind: bool = False
    looks_away: bool = False
    notes: Sequence[Part] = ()
    says: Look | None = None

    def stills(self) -> list[dict[str, Pose]]:
        """Before and after each beat, the lowest thing first."""
        stills = [dict(self.start)]
        for beat in self.beats:
            rest = {name: pose for name, pose in stills[-1].items() if name not in beat}
            under = {name: pose for name, pose in beat.items() if pose.is_under}
            stills.append(under | rest | dict(beat))
        return stills

    @property
    def end(self) -> Beat:
        return self.stills()[-1]

    @property
    def sides(self) -> tuple[str, ...]:
        """From which the cards are seen. The first has the tags and the notes."""
        return (
            (THEIRS,) if self.looks_away else (MINE,) if self.is_secret or self.is_behind else (MINE, THEIRS)
        )


def _at(side: str, pose: Pose) -> Point:
    return CARDS[side].x + pose.x, CARDS[side].y + pose.y


def _sprites(shot: Shot, still: Beat, side: str) -> list[Sprite]:
    sprites = []
    for height, (name, pose) in enumerate(still.items()):
        if (card := pose.mine if side == MINE else pose.theirs) == HIDDEN:
            continue
        z, art = Z + height, replace(face(card, pose.width), shadow=pose.is_thick or len(still) < 14)
        sprites.append(Sprite(f"film/{side}/{name}", art, *_at(side, pose), z, flips=True))
        x, y = _at(side, pose)
        if pose.is_thick:
            edge = Art("magic/pack-edge", pose.width + 6)
            sprites.append(Sprite(f"film/{side}/{name}/edge", edge, x + 6, y + 6, z - 0.5))
        if pose.tag and side == shot.sides[0]:
            size = min(48, max(34, pose.width * 0.56))
            tag = (
                chip(pose.tag, size=size)
                if isinstance(pose.tag, int)
                else sign(pose.tag, TAGS[pose.tag], size)
            )
            corner = x + pose.width / 2 - size / 3, y - pose.width * TALL / 2 + size / 2.4
            sprites.append(Sprite(f"film/{side}/{name}/tag", tag, *corner, z + 0.5))
    return sprites


def _paw(shot: Shot, side: str, pose: Pose, animals: tuple[Who, Who]) -> Sprite:
    """One's own paws come from the near edge."""
    is_near = (side == THEIRS) == shot.by_friend
    x, y = _at(side, pose)
    look = paw(animals[shot.by_friend], 62, not shot.by_friend)
    y += (pose.width * TALL / 2 + 14) * (1 if is_near else -1)
    return Sprite(f"film/{side}/paw", look, x - pose.width / 6, y, 190, 0 if is_near else 180)


def _trail(shot: Shot) -> Look | None:
    """An arrow for each of a few movements, so that a still picture shows them too."""
    arrows, (width, height) = "", CARDS[MINE].size
    for still, beat in zip(shot.stills(), shot.beats if len(shot.beats) <= 3 else (), strict=False):
        name, to = next(iter(beat.items()))
        if name in still and dist(still[name][:2], to[:2]) > 90 and abs(still[name].x - to.x) > 60:
            a, b = still[name].x + width / 2, to.x + width / 2
            top = height / 2 + min(still[name].y, to.y) - to.width * TALL / 2 - 10
            arrows += f"M{a} {top}Q{(a + b) / 2} {top - 60} {b} {top}m{-20 if a < b else 20} -2L{b} {top}l{-5 if a < b else 5} -20"
    ink = (
        f'fill="none" stroke="{theme.WHITE}" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"'
    )
    return Drawing(f'<path d="{arrows}" {ink}/>', width, height) if arrows else None


def lay_shot(layout: Layout, shot: Shot, animals: tuple[Who, Who]) -> None:
    """`animals` are the magician's and the friend's."""
    me, friend = animals
    window = layout.window
    PLAN.put(layout, "panel", Panel(*window.size, BACKSTAGE, 0), at=window.at)
    for side, words, eyes in ((MINE, text("You see"), me), (THEIRS, text("Your friend sees"), friend)):
        id, is_dark = f"panel/{side}", side == MINE and (shot.is_behind or shot.looks_away)
        for part in ("", "/table"):
            PLAN.put(layout, id + part, PLAN.look(("unseen" if is_dark else id) + part))
        PLAN.lay(layout, f"{id}/title", head=Head(56, eyes), words=words)
    PLAN.put(layout, "panel/magician", Magician(PLAN["panel/magician"].width, me))
    if shot.is_behind:
        PLAN.put(layout, "turned-back", PLAN.look("turned-back", features_of(me).fur), "panel/far")
    elif shot.looks_away:
        head = Head(PLAN["looking-away"].width, me)
        PLAN.put(layout, "looking-away", PLAN.look("looking-away", head=head), "panel/far")
        PLAN.lay(layout, "panel/blindfold")
    elif not shot.is_secret:
        PLAN.put(layout, "friend", Head(PLAN["friend"].width, friend), "panel/far")
    else:
        PLAN.lay(layout, "panel/curtain")
        PLAN.lay(layout, "panel/hush")
    for side in shot.sides:
        held = [_paw(shot, side, next(iter(beat.values())), animals) for beat in shot.beats[-1:]]
        layout.sprites |= {sprite.id: sprite for sprite in (*_sprites(shot, shot.end, side), *held)}
        if trail := _trail(shot):
            PLAN.put(layout, f"cards/{side}", trail, f"note/{side}/trail")
    for index, (look, across, down) in enumerate(shot.notes):
        layout.add(f"note/{index}", look, *_at(shot.sides[0], Pose(across, down)), PLAN.z("note/says"))
    if shot.says:
        PLAN.lay(layout, "note/says", said=shot.says)


def play_shot(show: Show, shot: Shot, animals: tuple[Who, Who]) -> None:
    for id in {*show.ids(), *show.final}:
        if id.startswith(("film/", "note/")) or id not in show.final:
            show.animate(id, lambda _: None, 0)
        else:
            show.put(show.final[id])
    stills, seconds = shot.stills(), min(0.8, 5 / max(1, len(shot.beats)))
    for side in shot.sides:
        for sprite in _sprites(shot, stills[0], side):
            show.put(sprite)
    show.wait(0.9)
    for before, after, beat in zip(stills, stills[1:], shot.beats, strict=False):
        name, pose = next(iter(beat.items()))
        for side in shot.sides:
            _go(show, _paw(shot, side, before.get(name, pose), animals), seconds * 0.4)
        show.wait(seconds * 0.4)
        show.sound("deal")
        for side in shot.sides:
            wanted = {sprite.id: sprite for sprite in _sprites(shot, after, side)}
            for id in show.ids(f"film/{side}/"):
                if id not in wanted and not id.endswith("/paw"):
                    show.remove(id, seconds=0.1, wait=False)
            for sprite in (*wanted.values(), _paw(shot, side, pose, animals)):
                _go(
                    show,
                    sprite,
                    seconds,
                    any(f"film/{side}/{n}/" in f"{sprite.id}/" and p.is_under for n, p in beat.items()),
                )
        show.wait(seconds * 1.15)


def _go(show: Show, to: Sprite, seconds: float, is_low: bool = False) -> None:
    start = show.sprite(to.id)
    if start is None and to.id.endswith("/tag"):
        show.animate(to.id, lambda t: to if t >= 1 else None, seconds, False)
    elif start is None or start._replace(z=to.z) == to:
        show.put(to)
    elif is_low:
        dx, dy = to.x - start.x, to.y - start.y
        show.animate(
            to.id, lambda t: to._replace(x=to.x - dx * (1 - t), y=to.y - dy * (1 - t)), seconds, False
        )
    else:
        show.change(to.id, seconds, wait=False, x=to.x, y=to.y, z=to.z, look=to.look)
