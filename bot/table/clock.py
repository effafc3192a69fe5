"""Turn clocks. They live in memory only, so a restart gives every player a fresh turn."""

from dataclasses import dataclass

LOBBY_SECONDS = 300
PING_FROM_SECONDS = 600
"""With turns at least this long, a player is pinged when theirs begins."""


@dataclass(slots=True)
class Clock:
    guild_id: int
    deadline: float
    due: float
    """When it next needs attention. Before the deadline, that is for a reminder."""

    @classmethod
    def start(cls, guild_id: int, phase: str, turn_seconds: int, now: float) -> "Clock":
        if phase == "lobby":
            return cls(guild_id, now + LOBBY_SECONDS, now + LOBBY_SECONDS)
        return cls(guild_id, now + turn_seconds, now + turn_seconds / 2)

    @property
    def reminding(self) -> bool:
        return self.due < self.deadline

    def reminded(self, now: float) -> None:
        """A reminder that is late, because many were due at once, still leaves the player the time it promises."""
        self.due = self.deadline = self.deadline + max(0, now - self.due - 1)

    def postpone(self, seconds: float) -> None:
        self.deadline += seconds
        self.due += seconds
