"""The chance of winning a series, and what follows from it about doubling (docs/series.md)."""
