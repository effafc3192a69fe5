"""What every game shares and none needs to know: dice, the roll-off, positions, play so far, and records."""
