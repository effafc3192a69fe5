"""The solvers' tables: built once, cached on disk, and handed out as judges.

A cache file is named after a hash of the rules' and solvers' source, so changing either rebuilds it, and it is a zip
archive, whose checksums give away damage.
"""

import hashlib
import logging
import tempfile
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

import bot.games
import bot.odds.solvers
from bot.games.core import MAX_PLAYERS, Rules, Setup
from bot.odds.judge import SOLVERS, Judge, Solver, Table
from bot.odds.playouts import Playouts

log = logging.getLogger(__name__)


class Volume(NamedTuple):
    """One table of the library."""

    solver: type[Solver[Any, Any]]
    house: bool

    @property
    def name(self) -> str:
        return f"{self.solver.__name__}-{'house' if self.house else 'classic'}"


def volume_for(setup: Setup) -> Volume | None:
    serving = (solver for solver in SOLVERS if solver.game.key == setup.game and solver.serves(setup))
    return next((Volume(solver, setup.house) for solver in serving), None)


def all_volumes() -> list[Volume]:
    setups = (
        Setup(solver.game.key, players, house, mode)
        for players in range(2, MAX_PLAYERS + 1)
        for house in (False, True)
        for solver in SOLVERS
        for mode in solver.game.modes or ("",)
        if (solver.game.has_house or not house) and not solver.game.objection(players, mode)
    )
    return list(dict.fromkeys(filter(None, map(volume_for, setups))))


@cache
def _source_hash() -> str:
    files = sorted(path for package in (bot.games, bot.odds) for path in Path(package.__path__[0]).rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:16]


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._tables: dict[Volume, Table] = {}
        self._judges: dict[Setup, Judge] = {}

    def judge(self, rules: Rules[Any]) -> Judge | None:
        """The judge for these rules, or None while its table is not ready. Never waits."""
        if rules.setup not in self._judges:
            volume = volume_for(rules.setup)
            if volume and volume not in self._tables:
                return None
            self._judges[rules.setup] = volume.solver(rules, self._tables[volume]) if volume else Playouts()
        return self._judges[rules.setup]

    def wait_for(self, rules: Rules[Any], progress: Callable[[str], object] = log.info) -> Judge:
        """The judge for these rules, after loading or building its table if need be."""
        if volume := volume_for(rules.setup):
            self.load(volume, progress)
        judge = self.judge(rules)
        assert judge is not None
        return judge

    def load(self, volume: Volume, progress: Callable[[str], object] = log.info) -> None:
        if volume in self._tables:
            return
        path = self.folder / f"{volume.name}-{_source_hash()}.npz"
        try:
            with path.open("rb") as file, np.load(file) as archive:
                self._tables[volume] = dict(archive)
        except Exception:  # missing, or damaged in one of the many ways that zipfile and NumPy report
            progress(f"Solving {volume.solver.game.title} ({volume.name}). This is done once.")
            self._tables[volume] = volume.solver.build(volume.house)
            self._store(volume, path)

    def load_all(self) -> None:
        for volume in all_volumes():
            self.load(volume)
        log.info("All odds are ready.")

    def load_in_background(self) -> None:
        """A daemon thread, so that neither the event loop nor a shutdown waits for it."""
        threading.Thread(target=self.load_all, name="odds", daemon=True).start()

    def _store(self, volume: Volume, path: Path) -> None:
        arrays: dict[str, Any] = self._tables[volume]
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            for outdated in self.folder.glob(f"{volume.name}-*.npz"):
                outdated.unlink(missing_ok=True)
            with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
                np.savez(Path(scratch, path.name), **arrays)
                Path(scratch, path.name).replace(path)
        except OSError as error:
            log.warning(
                "Cannot cache odds in %s (%s). Set CACHE_DIR to a folder that can be written.", self.folder, error
            )
