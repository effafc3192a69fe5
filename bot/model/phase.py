"""The life of a match. Its phase changes only through `Match.after`, and so only as this table says."""

from typing import Literal

Phase = Literal["lobby", "playing", "finished", "cancelled", "lapsed", "abandoned"]
Change = Literal["begin", "finish", "cancel", "lapse", "abandon"]

PHASES: dict[tuple[Phase, Change], Phase] = {
    ("lobby", "begin"): "playing",  # the host starts it, the table fills, or all have accepted
    ("lobby", "cancel"): "cancelled",  # somebody calls it off or declines, or everybody leaves
    ("lobby", "lapse"): "lapsed",  # nobody starts it in time
    ("lobby", "abandon"): "abandoned",
    ("playing", "finish"): "finished",  # the only phase with a result that counts
    ("playing", "cancel"): "cancelled",
    ("playing", "lapse"): "lapsed",  # it ends with nobody to count it for, or runs out of steps
    ("playing", "abandon"): "abandoned",  # its channel is gone, or has long been out of reach
}
LIVE = {phase for phase, _ in PHASES}
