"""A game's challenges, to be played alone, each with the stars that it has earned."""

from functools import partial

from kitty.core.setup import ANIMALS, Player, Setup
from kitty.family.activities import TrickShot, challenge_slot
from kitty.family.records import MOST_STARS
from kitty.games.catalogue import open_game
from kitty.scenes.box import Box, BoxScene
from kitty.scenes.common.new_games import new_match
from kitty.scenes.lessons.puzzles import PuzzlesScene
from kitty.tables.description import Challenges, description_of
from kitty.tables.seats import portrait
from kitty.ui import theme
from kitty.ui.layout import Layout, Press, spread
from kitty.ui.lettering import number
from kitty.ui.looks import Art, Panel, Zoomed, disc, group
from kitty.ui.widgets import lay_pager

COLUMNS = 4
PICTURE = 232


class ChallengesScene(BoxScene):
    def __init__(self, box: Box, game_id: str, challenges: Challenges, player: Player) -> None:
        super().__init__(box)
        self._game_id, self._challenges, self._player = game_id, challenges, player
        self.greeting = challenges.name
        self._set = self._earned().index(min(self._earned())) // challenges.in_a_set

    def _earned(self) -> list[int]:
        album = self.box.family.album_of(self._player.person)
        return [album.stars_at(self._game_id, index) for index in range(len(self._challenges.layouts))]

    def _turn_to(self, page: int) -> None:
        self._set = page

    def compose(self, layout: Layout) -> None:
        challenges, earned, first = self._challenges, self._earned(), self._set * self._challenges.in_a_set
        self.heading(layout, challenges.name, 560)
        lay_pager(layout, self._set, -(-len(earned) // challenges.in_a_set), 1050, 46, self._turn_to)
        layout.add("who", portrait(self._player, 0, 76), 1220, 46)
        earned = earned[first : first + challenges.in_a_set]
        for index, stars in enumerate(earned, first):
            picture = challenges.picture(index)
            look = group(
                Panel(292, 192, theme.WHITE, 24, shadow=True),
                (Zoomed(picture, PICTURE / picture.size[0]), -22, 0),
                (group(disc(38, theme.INK), number(index + 1, 22, theme.WHITE)), -124, -74),
                *(
                    (Art("icons/star", 40, theme.GLOW if star < stars else theme.SAND), 119, -y)
                    for star, y in enumerate(spread(MOST_STARS, 0, 48))
                ),
            )
            x, y = spread(COLUMNS, 640, 308)[index % COLUMNS], 192 + 206 * ((index - first) // COLUMNS)
            layout.add(f"challenge/{index}", look, x, y)
            is_next = index == first + earned.index(min(earned))
            layout.offer(Press(f"challenge/{index}", partial(self._play, index), glow=is_next))

    def _play(self, index: int) -> None:
        box, challenges, player = self.box, self._challenges, self._player
        rival = Player("easy", next(animal for animal in ANIMALS if animal != player.animal))
        slot = challenge_slot(box.family, self._game_id, index, player.person)
        game = open_game(Setup(self._game_id, (player, rival), layout=challenges.layouts[index]))
        match = box.storage.games.load(slot) or new_match(game)
        match.players = game.setup.players
        box.open(TrickShot(match, slot, index, list_name=challenges.name))


def challenges_scene(box: Box, game_id: str, player: Player) -> BoxScene:
    if challenges := description_of(game_id).challenges:
        return ChallengesScene(box, game_id, challenges, player)
    return PuzzlesScene(box, game_id, player)
