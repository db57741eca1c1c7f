"""`Ask`: all that decides an answer, and its form in a URL."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlencode

from sqlsketch.decode.choice import read_pins

UPLOAD = "upload"  # in place of a name from the library

Params = dict[str, list[str]]


@dataclass(frozen=True)
class Ask:
    database: str
    question: str
    parser: str = "sketch"
    pins: Mapping[str, str] = field(default_factory=dict)
    name_links: bool = True
    cell_links: bool = True

    def is_about(self, other: "Ask") -> bool:
        """Whether the two differ by pins and switches alone."""
        return all(vars(self)[x] == vars(other)[x] for x in ("database", "question", "parser"))

    def to_params(self) -> Params:
        switches = {"names": self.name_links, "cells": self.cell_links}
        params = {
            "db": [self.database],
            "q": [self.question],
            "parser": [self.parser],
            "pin": [f"{name}={label}" for name, label in self.pins.items()],
            "off": [name for name, on in switches.items() if not on],
        }
        return {name: values for name, values in params.items() if values}

    @property
    def link(self) -> str:
        return "./?" + urlencode(self.to_params(), doseq=True)

    @classmethod
    def from_params(cls, params: Params) -> "Ask":
        """What the URL lacks is left empty."""
        database, question, parser = (params.get(name, [""])[-1] for name in ("db", "q", "parser"))
        pins = read_pins(params.get("pin", ()))
        off = params.get("off", ())
        return cls(database, question, parser, pins, "names" not in off, "cells" not in off)
