"""Holds a server's URL so that its password cannot be shown by accident."""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlencode

from data.errors import StorageError

_HOST = r"(?:\[[^\]@/]+\]|[^:@/?#,\[\]\s]*)(?::\d{1,5})?"
_URL = re.compile(rf"postgres(?:ql)?://(?:[^@/?#]*@)?(?P<place>{_HOST}(?:,{_HOST})*(?:/[^@?#]*)?)(?:\?[^@#]*)?")

_FOR_OTHER_DRIVERS = (
    *("channel_binding", "connect_timeout", "gssencmode", "tcp_user_timeout", "fallback_application_name", "ssl"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("pgbouncer", "pool_mode", "pool_timeout", "connection_limit", "statement_cache_size", "schema", "supa"),
)
"""Options that hosts print for libpq, Prisma and the like. asyncpg would pass them on, and the server refuse them."""
CONNECT_SECONDS, LONGEST_CONNECT_SECONDS = 5, 60

MALFORMED = (
    "The database's URL must look like postgresql://user:password@host:5432/database. "
    "In the password, write @ as %40, / as %2F, ? as %3F, # as %23 and % as %25."
)


@dataclass(frozen=True)
class Address:
    """A server's URL, and a name for it that has no password."""

    name: str
    url: str = field(repr=False)
    connect_seconds: int = CONNECT_SECONDS
    system_roots: bool = False
    """Whether the certificate must be one that this machine trusts. That overrides the URL's options for encryption."""

    @classmethod
    def of(cls, url: str) -> "Address":
        """Parse a URL. An ambiguous one is refused, since part of its password might be shown as the host."""
        if not (parts := _URL.fullmatch(url)):
            raise StorageError(MALFORMED)
        base, _mark, query = url.partition("?")
        try:
            options = dict(parse_qsl(query, strict_parsing=True))
        except ValueError:
            raise StorageError(MALFORMED) from None
        if options.get("ssl") in ("true", "require"):
            options.setdefault("sslmode", "require")
        if options.get("channel_binding") == "require":  # asyncpg cannot, but a checked certificate bars impostors too
            options["sslmode"] = "verify-ca" if options.get("sslmode") == "verify-ca" else "verify-full"
            options.setdefault("sslrootcert", "system")
        timeout = options.get("connect_timeout", "")
        seconds = int(timeout) if re.fullmatch(r"[0-9]{1,9}", timeout) else 0
        kept = urlencode({name: value for name, value in options.items() if name not in _FOR_OTHER_DRIVERS})
        return cls(
            f"postgresql://{parts['place']}",
            f"{base}?{kept}" if kept else base,
            min(max(seconds, CONNECT_SECONDS), LONGEST_CONNECT_SECONDS),
            options.get("sslrootcert") == "system",
        )
