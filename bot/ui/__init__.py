"""What players see, as plain values. Most modules build a `Screen`, which `bot.delivery` sends to Discord."""

import bot.ui.looks  # noqa: F401 (registers every game's wording)
