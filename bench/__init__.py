"""Benchmarks. Run one with `make bench NAME=odds`; docs/figures.md lists them."""
