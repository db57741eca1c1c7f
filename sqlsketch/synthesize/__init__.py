"""Synthetic training pairs: sample a `Query`, then word it."""
