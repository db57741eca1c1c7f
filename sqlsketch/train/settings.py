"""A settings file: TOML with `parsers`, `[model]` and `[recipe]`. What it leaves out is default."""

import json
import tomllib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated

from annotated_types import MinLen
from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config

from sqlsketch.config import Config
from sqlsketch.decode.parsers import PARSERS, labels_of
from sqlsketch.english import listed
from sqlsketch.errors import SQLSketchError
from sqlsketch.files import read_text
from sqlsketch.train.recipe import Recipe

BUNDLED = {path.stem: path for path in sorted(Path(__file__).parent.glob("configs/*.toml"))}


@with_config(ConfigDict(extra="forbid", strict=True))
@dataclass(frozen=True)
class _File:
    parsers: Annotated[tuple[str, ...], MinLen(1)] = ("sketch", "irnet")
    model: Config = field(default_factory=Config)
    recipe: Recipe = field(default_factory=Recipe)


def read_settings(name: str | Path) -> tuple[Config, Recipe]:
    """`name` is one of BUNDLED, or a path."""
    path = BUNDLED.get(str(name), Path(name))
    if not path.is_file():
        raise SQLSketchError(f"“{name}” is not a file, nor one of {listed([*BUNDLED])}.")
    try:
        written = tomllib.loads(read_text(path))
        found = TypeAdapter(_File).validate_json(json.dumps(written, default=str))
    except tomllib.TOMLDecodeError as error:
        raise SQLSketchError(f"{path.name} is not valid TOML: {error}.") from error
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(str(part) for part in first["loc"] if part != "[key]")
        is_unknown = first["type"] == "unexpected_keyword_argument"
        problem = "is not a setting" if is_unknown else f"is wrong. {first['msg']}"
        raise SQLSketchError(f"In {path.name}, “{key}” {problem}.") from error
    if "labels" in written.get("model", ()):
        raise SQLSketchError(f"In {path.name}, “model.labels” is not a setting. Set “parsers”.")
    if unknown := [parser for parser in found.parsers if parser not in PARSERS]:
        raise SQLSketchError(f"In {path.name}, “{unknown[0]}” is not one of {listed([*PARSERS])}.")
    return replace(found.model, labels=labels_of(*found.parsers)), found.recipe
