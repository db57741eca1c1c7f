"""Decoding: a query is a sequence of choices."""
