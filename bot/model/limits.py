"""How much one person may have open at once, in all servers and DMs together."""

MOST_MATCHES = 50
"""Challenges that they have not accepted do not count, or others could use their room up."""
MOST_THREADS = 20
THREAD_COUNTS_SECONDS = 3600
"""A thread counts while it has a match, and for at least so long, as it stays in sight after a match is called off."""
