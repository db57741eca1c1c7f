"""Linking: what the words of a question have to do with a database."""
