"""What one tap on a tile does: it resumes the party's own game or starts one, at a place that they pick."""

from functools import partial

from kitty.core.text import Text, text
from kitty.family.activities import party_slot
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.miniature import lay_start
from kitty.scenes.common.new_games import free_play
from kitty.scenes.common.seats import watching_words
from kitty.scenes.common.setup_form import SetupForm
from kitty.tables.seats import name_of
from kitty.tables.table import AREA
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, Spot, spread
from kitty.ui.lettering import Label
from kitty.ui.looks import Panel, group

CAPTION, MARGIN = 48, 10


def start(box: Box, game_id: str) -> None:
    slot = party_slot(game_id, box.audience)
    if match := box.storage.games.load(slot):
        box.open(free_play(match, slot))
        return
    form = SetupForm(box.storage, game_id)
    option = next(filter(form.seating.party.is_asked, form.game.options), None)
    if option and (places := form.values(option)):
        hers = form.seating.party.suggestion(option) if box.is_guarded else None
        box.push(PlacesScene(box, form, option.name, places, hers))
    else:
        _begin(box, form, {})


def _begin(box: Box, form: SetupForm, options: dict[str, str]) -> None:
    begin = form.begin(options)
    box.open(begin)
    ahead = [player for player in begin.play.players if player.head_start and player.is_human]
    for words in watching_words(form.proposal.watching):
        box.notify(words, queue=True)
    for player in ahead[:1]:
        box.notify(text("{name}, you have a head start!", name=name_of(player)), queue=True, is_brief=True)


class PlacesScene(BoxScene):
    greeting, is_hers = text("Where shall we play?"), True

    def __init__(
        self, box: Box, form: SetupForm, option: str, places: dict[str, Text], hers: str | None
    ) -> None:
        """The place that suits a little one comes first, and glows."""
        super().__init__(box)
        self._form, self._option, self._hers = form, option, hers
        self._places = dict(sorted(places.items(), key=lambda place: place[0] != hers))

    def _rules_at(self, value: str) -> dict[str, str]:
        """Another board than the family's own comes with the rules that it is known by."""
        form, option = self._form, self._option
        known = [preset.options for preset in form.game.presets if preset.options.get(option) == value]
        return dict(known[0]) if known and form.setup.options[option] != value else {option: value}

    def compose(self, layout: Layout) -> None:
        self.heading(layout, self.greeting)
        columns = max(2, (len(self._places) + 1) // 2)
        rows = [list(self._places)[first : first + columns] for first in range(0, len(self._places), columns)]
        width = min(1260 / columns - 34, (620 / len(rows) - CAPTION - 34) * AREA.width / AREA.height)
        height = width * AREA.height / AREA.width
        for row, y in zip(rows, spread(len(rows), 404, height + CAPTION + 34), strict=True):
            for value, x in zip(row, spread(len(row), 640, width + 34), strict=True):
                card = Panel(width + 2 * MARGIN, height + CAPTION + MARGIN, theme.WHITE, 22, shadow=True)
                name = Label(self._places[value], 26, width=width, height=CAPTION - 6)
                id = layout.add(f"place/{value}", group(card, (name, 0, (height + MARGIN) / 2)), x, y)
                picture = Spot(x, y - (CAPTION - MARGIN) / 2, width, height)
                lay_start(layout, self._form.game_with({self._option: value}), picture, id)
                layout.offer(
                    Press(
                        id,
                        partial(_begin, self.box, self._form, self._rules_at(value)),
                        glow=value == self._hers,
                    )
                )
