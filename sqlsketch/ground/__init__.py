"""Grounding: the words that a decoder chose become values as the database stores them."""
