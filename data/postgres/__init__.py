"""Runs the queries and migrations of `data` on PostgreSQL. docs/postgresql.md says how the parts fit together.

Nothing outside imports these modules until a URL is given, since they need the `postgres` extra.
"""
