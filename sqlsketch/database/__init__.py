"""Databases: opening them, describing them and querying them safely."""
