"""Win chances, computer players and match review."""
