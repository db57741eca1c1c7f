"""`python -m benchmarks [SECTION ...]` prints the figures of docs/results.md."""

from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

SECTIONS = ("parse", "scale", "page", "room", "errors", "training", "cases", "levers")


def main(
    sections: Annotated[list[str] | None, typer.Argument(help=", ".join(SECTIONS))] = None,
    cases: Annotated[list[Path] | None, typer.Option(help="A further file of cases.")] = None,
) -> None:
    """Measure, on a machine that is doing nothing else."""
    if unknown := set(sections or ()) - set(SECTIONS):
        raise typer.BadParameter(f"there is no section called {min(unknown)}")
    for section in sections or SECTIONS:
        module = import_module(f"benchmarks.{section}")
        print(f"\n{module.__doc__}")
        for name, figure in module.measure(*(cases or ()) if section == "cases" else ()):
            print(f"  {name:<48} {figure}", flush=True)


typer.run(main)
