"""Storage, and the only place with SQL. What is stored, and the rules for it, are in `bot.model`.

Queries are plain functions whose first argument is a connection. `Database.read` and `Database.write` run them off
the event loop, each as one transaction.
"""
