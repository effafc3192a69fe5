"""The rules of every game: pure functions over immutable states. Importing the package registers each game."""

from bot.discovery import import_all

import_all(__name__)
