"""What a family would expect the box to remember, written as plainly as it can be."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

GUESTS = "guests"


@dataclass
class Seat:
    here: list
    rival: str | None = None
    away: list = field(default_factory=list)


@dataclass
class Game:
    id: str
    seats: list
    in_evening: bool = False
    log: list | None = None
    """As it was last seen, once a person has moved."""
    is_stopped: bool = False
    cups: list = field(default_factory=list)

    @property
    def everyone(self):
        return [id for seat in self.seats for id in (*seat.here, *seat.away)]


class Model:
    def __init__(self):
        self.names, self.removed = {}, []
        self.played, self.won, self.tallies, self.stars = Counter(), Counter(), Counter(), Counter()
        self.helped = set()
        self.replays = Counter()
        """A game is kept for someone who left her seat too, though it does not count for her."""
        self.games = {}
        """Those that have not been played to their end, by seed."""
        self.cups = None
        """While there is an evening."""
        self.book, self.garden = [], {}
        self.pieces = None
        """How many the family's first hole had after each change."""
        self.asked = None
        """Who lifted the curtain last, while the screen is still hers."""
        self.comforts, self.code, self.goes_to_bed_daily = defaultdict(dict), "", False
        self.settings, self.cards, self.medals = {"favourites": []}, defaultdict(dict), set()
        """Each setting, and each line of a person's card, that has been changed."""
        self.tyres = None
        """Where those of the family's circuit were left."""
        self.key = None
        """The last that was changed, and what it now does."""
        self.bedtime = None
        """ "one more", then the seed of the last game, then "night"."""

    def album(self, person):
        return person if person in self.names else GUESTS

    def albums(self, game, seats):
        return list(dict.fromkeys(self.album(id) for seat in seats for id in game.seats[seat].here))

    def end(self, seed, result, is_stopped):
        game = self.games[seed]
        everyone = range(len(game.seats))
        albums = self.albums(game, everyone)
        if game.in_evening:
            seats = [game.seats[seat] for seat in result.winners if not (is_stopped and result.shared)]
            game.cups = [who for s in seats for who in [*s.here, *s.away] or [s.rival] if who in self.cups]
            self.cups.update(game.cups)
        if is_stopped:
            game.is_stopped = True
            return
        self.played.update((album, game.id) for album in albums)
        del self.games[seed]
        self.replays.update({str(self.album(id)) for id in game.everyone})
        winners = self.albums(game, result.winners)
        if not result.shared:
            self.won.update((album, game.id) for album in winners)
        self.tallies.update(
            f"{one}>{other}/{game.id}"
            for one in winners
            for other in albums
            if other not in winners and GUESTS not in (one, other)
        )

    def take_back(self, seed, in_evening):
        game = self.games[seed]
        if in_evening:
            self.cups.subtract(game.cups)
        game.is_stopped, game.cups, game.in_evening = False, [], in_evening

    def welcome(self, game):
        if game.in_evening:
            self.cups.update(dict.fromkeys(game.everyone, 0))
