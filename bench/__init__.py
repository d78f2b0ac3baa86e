"""Benchmarks, run from the checkout."""
