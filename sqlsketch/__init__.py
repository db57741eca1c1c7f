"""A text-to-SQL model that you can see inside.

import sqlsketch

db = sqlsketch.Database.open("shop.sqlite")
prediction = sqlsketch.load().parse("how many orders per customer?", db)
db.run(prediction.sql).rows
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sqlsketch.database import Database
    from sqlsketch.errors import SQLSketchError
    from sqlsketch.parser import Parser, load
    from sqlsketch.prediction import Prediction

__all__ = ["Database", "Parser", "Prediction", "SQLSketchError", "load"]

# ONNX Runtime reports to Microsoft unless this is set before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

# Imported on first use, so that `sqlsketch --help` does not wait for torch.
_HOMES = {
    "Database": "database",
    "Parser": "parser",
    "Prediction": "prediction",
    "SQLSketchError": "errors",
    "load": "parser",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'sqlsketch' has no attribute {name!r}")
    return getattr(import_module(f"sqlsketch.{_HOMES[name]}"), name)
