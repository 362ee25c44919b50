"""A game's tile, for the party that is at the table."""

from functools import partial

from kitty.core.text import text
from kitty.family.activities import SetUp, Start, party_slot
from kitty.family.party import room_for
from kitty.games.catalogue import Entry
from kitty.scenes.box import BoxScene
from kitty.scenes.common.tiles import Tile, corner_sign, minutes_for, sticker
from kitty.ui import theme
from kitty.ui.bends import wiggle
from kitty.ui.layout import Press
from kitty.ui.life import Twitch


def game_tile(scene: BoxScene, entry: Entry, is_last: bool = False, people: int | None = None) -> Tile:
    """A tap plays, and the corner sets up. For so many `people` who are not the party, a tap sets up too."""
    box, party = scene.box, scene.box.audience
    is_asleep = people is None and len(party.people) > room_for(entry)

    def snore() -> None:
        scene.life.restart(Twitch(f"tile/{entry.id}", wiggle(4), 0.6), scene.clock)
        scene.tell(text("This game is asleep: there are too many of you for it."))

    set_up = partial(box.open, SetUp(entry.id, people))
    play = snore if is_asleep else set_up if people else partial(box.open, Start(entry.id))
    record = box.family.album_of(party.ids[0] if party.people else None).total(entry.id)
    length = minutes_for(box.settings, entry, party, people)
    is_kept = box.storage.games.has(party_slot(entry.id, party))
    return Tile(
        entry,
        play,
        corner=corner_sign("dots", theme.SAND, 34),
        corner_press=scene.grown_ups_press(
            Press("", set_up, glow=False, name=text("Set up the game")), tap=play
        ),
        sticker=partial(sticker, entry.id, record=record) if record.played else None,
        note=None
        if party.has_a_little_one
        else text("Under way")
        if is_kept
        else text("{age}+ · {n} min", age=entry.age, n=length),
        is_asleep=is_asleep,
        is_last=is_last,
    )
