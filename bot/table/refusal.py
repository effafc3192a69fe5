class Refusal(Exception):
    """An action that is not allowed, and changed nothing. The message tells the player why, in private."""
