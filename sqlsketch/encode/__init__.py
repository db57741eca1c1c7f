"""Encoding: a question and a schema become one vector for each word, table and column."""
