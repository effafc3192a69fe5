"""What players see. Most modules build a `Screen`; `reply`, `courier` and `boards` deliver one to Discord."""

import bot.ui.looks  # noqa: F401 (registers every game's wording)
