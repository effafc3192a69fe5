"""One connection to the server, made when it is first needed and again whenever it has broken.

A pooler, such as PgBouncer, may give each transaction a different server. Behind one, nothing is left in the session:
every statement runs in a transaction that makes its own settings, and no prepared statement has a name.
"""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

import asyncpg
from asyncpg.prepared_stmt import PreparedStatement

from data.errors import StorageError, StorageUnreachable
from data.postgres import dialect, failures
from data.postgres.address import Address

SCHEMA = "dicehall"
OLDEST_SERVER = 15

Values = Sequence[Any] | Mapping[str, Any]
Row = tuple[Any, ...]

_SETTINGS = {
    "search_path": SCHEMA,
    "application_name": "dicehall",
    "default_transaction_isolation": "'read committed'",
    "jit": "off",
    # Every query that is in a hurry has an index. A plan that was made while its table was small must use it too.
    "enable_seqscan": "off",
    "tcp_keepalives_idle": "30",
}
_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
_SYNC_COMMITS = (
    "SELECT set_config('synchronous_commit', 'on', {local}) WHERE current_setting('synchronous_commit') = 'off'"
)
"""Makes a commit wait for the disk, so that a move is safe before it is shown. Every value but `off` does that."""


class Statement(NamedTuple):
    """A prepared statement, with the names of its parameters and of its columns."""

    prepared: PreparedStatement
    names: list[str]
    description: list[tuple[str]]

    def ordered(self, values: Values) -> Any:
        return [values[name] for name in self.names] if isinstance(values, Mapping) else values


class ServerConnection:
    """A connection for one task at a time, which raises every failure as a `StorageError`."""

    def __init__(self, address: Address, **settings: str) -> None:
        self.address = address
        self.settings = _SETTINGS | settings
        self.timeout: float | None = None
        """Seconds after which a statement's connection is taken to be dead."""
        self._driver: Any = None
        self._pooled = False
        self._statements: dict[str, Statement] = {}

    @property
    def connected(self) -> bool:
        return self._driver is not None and not self._driver.is_closed()

    async def connect(self) -> None:
        """Connect, unless connected already. Call it only between transactions, so that none spans two connections."""
        if self.connected:
            return
        self._statements = {}
        try:
            async with asyncio.timeout(self.address.connect_seconds):
                self._driver = connection = await asyncpg.connect(
                    self.address.url, ssl=self.address.system_roots or None, statement_cache_size=0
                )
                if (version := connection.get_server_version().major) < OLDEST_SERVER:
                    raise StorageError(f"{self.address.name} is PostgreSQL {version}. Use {OLDEST_SERVER} or later.")
                async with connection.transaction():
                    # A pooler greets its clients with a process id of its own making.
                    self._pooled = await connection.fetchval("SELECT pg_backend_pid()") != connection.get_server_pid()
                    await connection.execute(self._set_up())
                    await connection.set_type_codec("numeric", schema="pg_catalog", encoder=str, decoder=_number)
        except BaseException as error:
            self.drop()
            if isinstance(error, (*failures.CAUGHT, ValueError, OverflowError)):
                raise failures.of_connecting(error, self.address) from None
            raise

    def drop(self) -> None:
        """Close the connection at once. A statement that is waiting for its answer fails."""
        if self._driver is not None:
            self._driver.terminate()

    async def close(self) -> None:
        try:
            if self.connected:
                await self._driver.close(timeout=1)
        except failures.CAUGHT:
            self.drop()

    async def script(self, sql: str) -> int:
        """Run several statements without parameters in one round trip. Returns the last one's count of rows."""
        if self._pooled and sql.startswith("BEGIN"):
            begin, _end, rest = sql.partition(";")
            sql = f"{_BEGIN if begin == 'BEGIN' else begin}; {self._set_up()}; {rest}"
        try:
            return _count(await self._driver.execute(sql, timeout=self.timeout))
        except failures.CAUGHT as error:
            raise self._failure(error) from None

    async def execute(self, sql: str, values: Values) -> tuple[Statement, list[Row], int]:
        """Run a statement, and return it with its rows and the number that it read or changed."""
        try:
            async with self._on_one_server():
                statement = self._statements.get(sql) or await self._prepare(sql)
                rows = await statement.prepared.fetch(*statement.ordered(values), timeout=self.timeout)
        except failures.CAUGHT as error:
            raise self._failure(error) from None
        return statement, [*map(tuple, rows)], len(rows) or _count(statement.prepared.get_statusmsg())

    async def execute_many(self, sql: str, rows: Iterable[Values]) -> None:
        """Run a statement once for each row of values, in one round trip."""
        try:
            async with self._on_one_server():
                statement = self._statements.get(sql) or await self._prepare(sql)
                await statement.prepared.executemany([*map(statement.ordered, rows)], timeout=self.timeout)
        except failures.CAUGHT as error:
            raise self._failure(error) from None

    def _set_up(self) -> str:
        """Return the SQL that makes our settings: for the session or, behind a pooler, for one transaction."""
        scope = "LOCAL" if self._pooled else "SESSION"
        settings = "".join(f"SET {scope} {name} = {value};" for name, value in self.settings.items())
        return settings + _SYNC_COMMITS.format(local=self._pooled)

    @asynccontextmanager
    async def _on_one_server(self) -> AsyncIterator[None]:
        """Behind a pooler, give a statement that is outside any transaction one of its own."""
        if not self._pooled or self._driver.is_in_transaction():
            yield
            return
        await self.script("BEGIN")
        try:
            yield
        except BaseException:
            self.drop()  # which rolls back, even if the task is being cancelled
            raise
        await self.script("COMMIT")

    async def _prepare(self, sql: str) -> Statement:
        translated, names = dialect.query(sql)
        prepared = await self._driver.prepare(translated, name="" if self._pooled else None, timeout=self.timeout)
        self._statements[sql] = Statement(prepared, names, [(column.name,) for column in prepared.get_attributes()])
        return self._statements[sql]

    def _failure(self, error: Exception) -> StorageError:
        failure = failures.of_query(error, self.address)
        if isinstance(failure, StorageUnreachable):
            self.drop()
        return failure


def _count(status: str | None) -> int:
    """Read the number of rows from a command's tag, such as `UPDATE 3`."""
    last = (status or "").rpartition(" ")[2]
    return int(last) if last.isdigit() else -1


def _number(text: str) -> int | float:
    """Decode a NUMERIC as an int or a float, as SQLite would give it, and not as a `Decimal`."""
    return float(text) if "." in text else int(text)
