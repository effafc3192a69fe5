"""The roll-off that opens a match. Players roll in seat order, and tied groups roll again, highest group first."""

from typing import NamedTuple

Orders = tuple[tuple[int, ...], ...]


class Rolled(NamedTuple):
    seat: int
    face: int


class Tied(NamedTuple):
    seats: tuple[int, ...]


class Ranked(NamedTuple):
    order: tuple[int, ...]


class RollOff(NamedTuple):
    groups: Orders
    """Seats in rank order. A group of several is still tied."""
    full: bool
    """Whether every tie is broken, or only one for the top place."""
    faces: tuple[int, ...] = ()
    """What the group now rolling has shown so far."""
    settled: Orders = ()
    """The results of this match's earlier roll-offs."""

    @property
    def rolling(self) -> tuple[int, ...]:
        """The group now rolling; empty once the roll-off is decided."""
        contested = self.groups if self.full else self.groups[:1]
        return next((group for group in contested if len(group) > 1), ())

    @property
    def seat(self) -> int:
        return self.rolling[len(self.faces)]

    @property
    def order(self) -> tuple[int, ...]:
        return tuple(seat for group in self.groups for seat in group)

    def roll(self, face: int) -> tuple["RollOff", tuple[Rolled | Tied | Ranked, ...]]:
        group, faces, rolled = self.rolling, (*self.faces, face), Rolled(self.seat, face)
        if len(faces) < len(group):
            return self._replace(faces=faces), (rolled,)
        split = [
            tuple(seat for seat, shown in zip(group, faces, strict=True) if shown == value)
            for value in sorted(set(faces), reverse=True)
        ]
        at = self.groups.index(group)
        after = self._replace(groups=(*self.groups[:at], *split, *self.groups[at + 1 :]), faces=())
        return after, (rolled, Tied(after.rolling) if after.rolling else Ranked(after.order))
