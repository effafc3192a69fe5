import pytest

from bot.cli import main
from data import connection
from data.connection import Database
from data.errors import StorageError
from data.postgres.address import Address


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("postgres://me:secret@db.example:5432/games?sslmode=require", "db.example:5432/games"),
        ("postgresql://me:se%40:cret@[::1]/games", "[::1]/games"),
        ("postgresql://me@one:5432,two:5433/games?password=secret", "one:5432,two:5433/games"),
        ("postgresql:///games?host=/run/postgresql", "/games"),
    ],
)
def test_a_server_is_named_without_its_password(url, name):
    assert Database(url).name == f"postgresql://{name}"
    assert "cret" not in repr(Address.of(url))


@pytest.mark.parametrize(
    "rest", ["me:a@secret@db/x", "me:12/secret@db/x", "me:1?secret@db/x", "me:#secret@db", "me:secret"]
)
def test_a_url_whose_password_could_pass_for_a_host_is_refused(rest):
    with pytest.raises(StorageError, match="write @ as %40") as caught:
        Database(f"postgresql://{rest}")
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize(
    ("printed", "kept"),
    [
        ("?sslmode=require&channel_binding=prefer", "?sslmode=require"),
        ("?sslmode=prefer&sslrootcert=ca.pem&channel_binding=require", "?sslmode=verify-full&sslrootcert=ca.pem"),
        ("?sslmode=verify-ca&sslrootcert=ca.pem&channel_binding=require", "?sslmode=verify-ca&sslrootcert=ca.pem"),
        ("?ssl=true", "?sslmode=require"),
        ("?options=endpoint%3Dep-1&pgbouncer=true", "?options=endpoint%3Dep-1"),
    ],
)
def test_options_for_other_drivers_are_left_out_but_encryption_is_kept(printed, kept):
    assert Address.of(f"postgresql://db/x{printed}").url == f"postgresql://db/x{kept}"


def test_a_longer_wait_to_connect_is_honoured():
    assert Address.of("postgresql://db/x?connect_timeout=10").connect_seconds == 10


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(connection, "find_spec", lambda name: None)
    with pytest.raises(StorageError, match=r"pip install .*\[postgres\]"):
        Database("postgresql://127.0.0.1/x")


def test_backup_says_what_to_use_instead(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("DATABASE_URL", "postgresql://me:secret@127.0.0.1/x")
    assert main(["backup", str(tmp_path / "copy.db")]) == 2
    said = capsys.readouterr().err
    assert ("pg_dump" in said, "dicehall copy" in said, "secret" in said) == (True, True, False)
