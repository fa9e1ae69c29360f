"""Measurements. `make bench` runs them all on loopback; docs/performance.md has the method and the figures."""
