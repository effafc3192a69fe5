"""Dice that anyone can check: every die of a match follows from its seed."""

import hashlib
import hmac

SEED_BYTES = 32


def die_step(seed: bytes, number: int, sides: int) -> str:
    """The step for a match's die `number`, counting dice only and from 0."""
    digest = hmac.new(seed, b"%d" % number, "sha256").digest()
    return f"d{sides}:{int.from_bytes(digest, 'big') % sides + 1}"


def commitment(seed: bytes) -> str:
    """The hash that is shown while the seed is still secret."""
    return hashlib.sha256(seed).hexdigest()
