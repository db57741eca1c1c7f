"""Error analysis: scoring all of Spider dev, and the Errors page over ten thousand examples."""

from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from benchmarks.driver import chromium, demo_server, panel, pick, visit
from benchmarks.timing import Figures, command, seconds, spread
from sqlsketch import paths
from sqlsketch.corpora.library import Library
from sqlsketch.evaluate.run import Run

_MANY = 10_000


def measure() -> Figures:
    name = "spider" if Library(paths.data_folder()).spider.present else "samples"
    with TemporaryDirectory() as home:
        saved = Path(home, "runs", "saved.json")
        for flag in ("--no-causes", "--causes"):
            yield f"`eval {name} {flag}`", command("eval", name, flag, f"--out={saved}")
        run = Run.load(saved)
        records = [replace(r, id=str(n)) for n, r in enumerate(islice(cycle(run.records), _MANY))]
        replace(run, records=records).save(saved.with_name("many.json"))

        with chromium() as browser, demo_server(env={"SQLSKETCH_HOME": home}) as server:
            page = visit(browser, f"{server.url}/errors")
            page.locator(".record").first.wait_for()
            for stem, size in (("saved", len(run.records)), ("many", _MANY)):
                yield (
                    f"Opening a run of {size:,}",
                    f"{seconds(partial(_open, page, stem, size)):.1f} s",
                )
            times = [seconds(partial(_filter, page, place)) / 2 for place in range(6)]
            yield f"Filtering {_MANY:,} examples", spread(times)


def _open(page: Page, name: str, size: int) -> None:
    pick(page, "Run", name)
    page.get_by_role("button", name=f"all {size:,}").wait_for()


def _filter(page: Page, place: int) -> None:
    """Sets a filter, and takes it off."""
    panel(page, "slices").locator("button.bar").nth(place).click()
    panel(page, "list").locator(".chip.pin").click()
    page.get_by_role("button", name=f"all {_MANY:,}").wait_for()
