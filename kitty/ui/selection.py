"""A piece that has been picked up, and the routes still open to it."""

from dataclasses import dataclass, replace
from math import dist

from kitty.ui.layout import Drag, Point, Spot


@dataclass(frozen=True)
class Selection:
    id: str
    drags: tuple[Drag, ...]
    """Those that begin with the hops made so far."""
    hops: tuple[Spot, ...] = ()

    @property
    def next_hops(self) -> list[Spot]:
        made = len(self.hops)
        return list(dict.fromkeys(drag.route[made] for drag in self.drags if len(drag.route) > made))

    @property
    def far_ends(self) -> list[Spot]:
        near = {*self.next_hops, *self.hops[-1:]}
        return list(dict.fromkeys(drag.route[-1] for drag in self.drags if drag.route[-1] not in near))

    @property
    def stop(self) -> Drag | None:
        """The move that ends where the piece now is, if it may stop there."""
        return next((drag for drag in self.drags if drag.route == self.hops), None)

    @property
    def targets(self) -> list[Spot]:
        return self.next_hops + self.far_ends + ([self.hops[-1]] if self.stop else [])

    def target_at(self, point: Point) -> Spot | None:
        under = [spot for spot in self.targets if spot.holds(point)]
        return min(under, key=lambda spot: dist(spot.at, point), default=None)

    def go_to(self, spot: Spot) -> "Drag | Selection | None":
        """The finished move, or the selection one hop on; None when several routes end there."""
        if spot in self.next_hops:
            hops = (*self.hops, spot)
            drags = tuple(drag for drag in self.drags if drag.route[: len(hops)] == hops)
            is_done = all(drag.route == hops for drag in drags)
            return drags[0] if is_done else replace(self, drags=drags, hops=hops)
        if self.hops and spot == self.hops[-1]:
            return self.stop
        ending = [drag for drag in self.drags if drag.route[-1] == spot]
        return ending[0] if len(ending) == 1 else None
