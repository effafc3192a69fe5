"""All that talks to Discord. It shows what `bot.table` has decided, as `bot.ui` has worded it.

A request to Discord is never cancelled: one that is cancelled while discord.py waits out a global rate limit leaves
every later request waiting for ever. Nothing is locked during a request, so a slow one holds up only its own caller.
"""
