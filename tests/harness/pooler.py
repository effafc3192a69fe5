"""A throw-away PgBouncer on loopback, in transaction mode."""

import contextlib
import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import yarl

from tests.harness.databases import sql
from tests.harness.probe import free_port

PGBOUNCER = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={server.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
server_reset_query_always = 1
"""
"""The last line wipes a session after each transaction, so whatever relies on one fails every time."""
ENCRYPTION = """
client_tls_sslmode = require
client_tls_cert_file = certificate.pem
client_tls_key_file = certificate.pem
"""


def self_signed(file):
    """Writes a certificate for loopback, with its key."""
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout - -out -"
    made = subprocess.check_output(["openssl", *request.split(), "-addext", "subjectAltName=IP:127.0.0.1"])
    file.write_bytes(made)
    return file


@contextlib.contextmanager
def pooled(url, certificate=None):
    """Yields the URL of the same database behind a pooler. With a certificate, that insists on encryption."""
    server, port = yarl.URL(url), int(free_port())
    sql(url, f"ALTER DATABASE {server.name} SET search_path = public")  # or our user's name would find our schema
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        Path(folder, "users").write_text(f'"{server.user}" "{server.password}"\n')
        configuration = CONFIGURATION.format(server=server, port=port)
        if certificate:
            shutil.copy(certificate, Path(folder, "certificate.pem"))
            configuration += ENCRYPTION
        Path(folder, "pgbouncer.ini").write_text(configuration)
        user = "nobody" if os.getuid() == 0 else None  # it refuses to run as root
        with subprocess.Popen([PGBOUNCER, "--quiet", "pgbouncer.ini"], cwd=folder, user=user) as process:
            try:
                while not _listens(port):
                    assert process.poll() is None
                    time.sleep(0.02)
                yield str(server.with_port(port))
            finally:
                process.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
