"""Which lock each write takes on PostgreSQL. Too wide a one holds others up, and too narrow a one allows a race."""

import ast
import importlib
from pathlib import Path

import pytest

import bot
from data.backend import Job
from data.matches import matches
from data.postgres import locks
from tests.harness.stored import ELSEWHERE, GUILD, seated

ROOT = Path(bot.__file__).parent.parent
WIDER_THAN_A_SERVER = {
    "data.admin.registrations": "PLAYER",
    "data.matches.invitations": "PLAYER",
    "data.matches.open_matches": "PLAYER",
    "data.privacy.blocks": "PLAYER",
    "data.puzzles.daily": "PLAYER",
    "data.puzzles.open_days": "PLAYER",
    "data.puzzles.puzzles": "PLAYER",
    "data.servers.guilds": "PLAYER",
    "data.servers.suspensions": "PLAYER",
    "data.wrestlers.careers": "PLAYER",
    "data.wrestlers.lockers": "PLAYER",
    "data.privacy.erasures": "ALL",
    "data.privacy.receipts": "ALL",
    "data.standings.standings": "ALL",
}


def writes():
    """Yield the module and name of each query that the source hands to `Database.write`."""
    for path in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")]:
        if "db.write(" not in (source := path.read_text("utf-8")):
            continue
        nodes = list(ast.walk(ast.parse(source)))
        imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
        modules = {name.asname or name.name: f"{node.module}.{name.name}" for node in imports for name in node.names}
        for node in nodes:
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("db.write"):
                module, _, name = ast.unparse(node.args[0]).partition(".")
                if modules.get(module, "").startswith("data."):
                    yield modules[module], name


WRITES = sorted(set(writes()))


def scope(query, *args):
    return locks.scope_of(Job(query, args, {}), lambda guild: guild == GUILD).name


def test_the_search_for_writes_finds_them():
    assert {module for module, _ in WRITES} > {*WIDER_THAN_A_SERVER, "data.matches.matches"}


@pytest.mark.parametrize(("module", "name"), WRITES)
def test_a_write_locks_just_what_its_subject_needs(module, name):
    assert scope(getattr(importlib.import_module(module), name)) == WIDER_THAN_A_SERVER.get(module, "SERVER")


def test_a_write_that_declares_nothing_runs_alone():
    assert scope(lambda db: None) == "ALL"


def test_a_match_of_a_server_owned_elsewhere_is_saved_alone():
    assert [scope(matches.save, seated(1, 2, guild=guild)) for guild in (GUILD, ELSEWHERE)] == ["SERVER", "ALL"]


def test_a_scope_does_not_depend_on_the_name_of_its_module(monkeypatch):
    monkeypatch.setattr(matches.save, "__module__", "somewhere.else")
    assert scope(matches.save) == "SERVER"
