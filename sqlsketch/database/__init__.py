"""Databases: opening them, describing them and querying them safely."""

from sqlsketch.database.cells import Cells
from sqlsketch.database.database import SYNTHETIC_ID, Database
from sqlsketch.database.query import Result

__all__ = ["SYNTHETIC_ID", "Cells", "Database", "Result"]
