"""Evaluation: the published metrics, over `Query`."""
