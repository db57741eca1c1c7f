"""Joining: FROM and ON from a search of the foreign-key graph."""
