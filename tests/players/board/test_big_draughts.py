from random import Random

from kitty.core.grid import at, mask_of
from kitty.core.setup import Setup, seated
from kitty.games.board.draughts import INTERNATIONAL
from kitty.games.catalogue import open_game
from kitty.players.board.big_draughts import SIZE, BigTree, traits


def test_a_threat_is_seen_exactly_when_the_other_side_could_capture():
    game = open_game(Setup("draughts", seated("hard", "hard"), dict(INTERNATIONAL.options)))
    tree, rng, seen = BigTree(game), Random(1), set()
    for _ in range(20):
        placing = game.start().placing
        while (plays := game.plays(placing)) and not placing[2]:
            mine, theirs, kings, side = placing = game.played(placing, rng.choice(plays))
            seen.add(is_threatened := bool(game.captures((theirs, mine, kings, 1 - side))))
            assert tree.is_threatened(placing) == is_threatened
    assert seen == {False, True}


def test_a_man_counts_for_his_distance_from_his_own_side():
    for rank in range(SIZE):
        man = mask_of([at(rank % 2, rank, SIZE)])
        assert [traits(man, side)[-1] for side in (0, 1)] == [-9 * n / 30 for n in (rank, SIZE - 1 - rank)]
