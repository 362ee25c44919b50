"""Proving a puzzle: whether a goal can be reached against every reply. Nothing is guessed, and no move left out."""

from kitty.games.board.duel import Placing
from kitty.games.board.gaits import Play
from kitty.players.search import WIN, Tree


class TooHardError(Exception):
    """The proof has used up its positions."""


def margin(placing: Placing) -> int:
    """The mover's lead in pieces."""
    return placing[0].bit_count() - placing[1].bit_count()


class Proof:
    def __init__(self, tree: Tree, aim: str, target: int, positions: int = 10**9) -> None:
        """`target` is the lead in pieces that a `gain` must reach, or the victims that a `capture` must have."""
        self.tree, self._aim, self._target = tree, aim, target
        self.positions = positions
        self._known: dict[tuple[Placing, int], bool] = {}
        self._killers: dict[int, Play] = {}

    def reaches(self, placing: Placing, moves: int) -> bool:
        """With the solver to move."""
        tree = self.tree
        if (verdict := tree.verdict(placing)) is not None:
            return verdict == WIN
        if (placing, moves) not in self._known:
            if moves == 1 and self._aim != "win":
                plays = tree.captures(placing)
            elif not (plays := tree.every_play(placing)):
                return tree.stuck(placing) == WIN
            self._known[placing, moves] = moves > 0 and any(self.is_right(placing, p, moves) for p in plays)
        return self._known[placing, moves]

    def is_done(self, play: Play, then: Placing) -> bool:
        """By this move of the solver's, with no reply to wait for."""
        if (verdict := self.tree.verdict(then)) is not None:
            return verdict == -WIN
        if self._aim == "capture":
            return play[1].bit_count() >= self._target
        if self._aim == "gain":
            return bool(play[1]) and -margin(then) >= self._target and -self._settled(then) >= self._target
        return False

    def is_right(self, placing: Placing, play: Play, moves: int) -> bool:
        self.positions -= 1
        if self.positions < 0:
            raise TooHardError
        tree, left = self.tree, moves - 1
        then = tree.played(placing, play)
        if self.is_done(play, then):
            return True
        if tree.verdict(then) is not None or (self._aim == "capture" and play[1]):
            return False
        if (tree.least_to_win(then) if self._aim == "win" else 1) > left:
            return False
        if not (replies := tree.every_play(then)):
            return tree.stuck(then) == -WIN
        if (killer := self._killers.get(left)) and killer in replies and not replies[0][1]:
            replies = [killer, *replies]
        for reply in replies:
            if self.refutes(then, reply, left):
                self._killers[left] = reply
                return False
        return True

    def refutes(self, then: Placing, reply: Play, left: int) -> bool:
        self.positions -= 1
        if self._aim == "capture" and reply[1]:
            return True
        return not self.reaches(self.tree.played(then, reply), left)

    def _settled(self, placing: Placing, floor: int = -WIN, ceiling: int = WIN) -> int:
        """The mover's lead once the captures have been played out."""
        self.positions -= 1
        captures = self.tree.captures(placing)
        top = -WIN if captures and self.tree.captures_are_forced else margin(placing)
        for play in captures:
            if top >= ceiling:
                break
            top = max(top, -self._settled(self.tree.played(placing, play), -ceiling, -max(floor, top)))
        return top


def target_of(aim: str, pieces: int, start: Placing) -> int:
    return pieces + margin(start) if aim == "gain" else pieces
