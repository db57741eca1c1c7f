"""Explaining a prediction: by clause, by word, by join, step by step, and against another."""
