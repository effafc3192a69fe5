"""Keeps two processes from serving the same servers. The system drops a lock when its process dies."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from math import gcd
from pathlib import Path

from filelock import FileLock, Timeout

from bot.settings import Settings, SetupError
from data import schema


def lock_folder(settings: Settings) -> Path:
    return Path(f"{settings.database_path}.locks")


@contextmanager
def claim(settings: Settings) -> Iterator[None]:
    """Lock a file for each shard, named `COUNT-ID`. Running all shards is shard 0 of 1."""
    folder = lock_folder(settings)
    count, ids = (settings.shard_count or 1, settings.shard_ids) if settings.shard_ids else (1, (0,))
    with ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder / "claiming", timeout=10):
                for file in folder.glob("[0-9]*-[0-9]*"):
                    other_count, other_id = map(int, file.name.split("-"))
                    if any((mine - other_id) % gcd(count, other_count) == 0 for mine in ids):  # some server is in both
                        with FileLock(file, timeout=0):
                            pass
                for mine in ids:
                    held.enter_context(FileLock(folder / f"{count}-{mine}", timeout=0))
        except Timeout:
            raise SetupError(
                f"Another Dicehall is already running these shards on {settings.database_path}. "
                "Stop it, or give each process its own SHARD_IDS."
            ) from None
        except OSError as error:
            raise schema.failure(f"Cannot write to {folder}", error) from None
        yield
