from typing import NamedTuple


class Status(NamedTuple):
    """What can be told of a database without changing it."""

    engine: str
    """With its version."""
    format: int
    """How many migrations it has had: 0 before the first start."""
    latest: int
    owners: list[str]
    """On PostgreSQL, each process that holds a lease, and its shards."""
