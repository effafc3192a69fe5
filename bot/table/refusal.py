from bot.phrase import Phrase


class Refusal(Exception):
    """A player's action that is not allowed, and changed nothing. They are told why in private, in their language."""

    def __init__(self, reason: str, /, **slots: object) -> None:
        self.reason = reason if isinstance(reason, Phrase) else Phrase(reason, **slots)
        super().__init__(self.reason)
