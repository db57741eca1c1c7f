"""Corpora: GreatSQL, Spider and the bundled question sets."""
