"""`python -m benchmarks.pictures` makes the screenshots and the animation in docs/images."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from PIL import Image
from playwright.sync_api import Page

from benchmarks.driver import ask, chromium, click_bar, demo_server, panel, pick, visit
from benchmarks.timing import command
from sqlsketch import paths
from sqlsketch.corpora.library import Library

_IMAGES = Path(__file__).parent.parent / "docs" / "images"
_FRAME_MS = 1900
_COMPARED = {"db": "hotel_reservations", "q": "Which hotels are rated above the average?"}


def _frame(page: Page, text: str) -> Image.Image:
    """The page, once it shows the text and has settled."""
    page.locator(".board", has_text=text).first.wait_for()
    page.mouse.move(700, 20)
    page.wait_for_timeout(1500)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def _steering(page: Page) -> list[Image.Image]:
    ask(page, "names of hotels with ratings above 4.5")
    frames = [_frame(page, "ratings > 4.5")]
    click_bar(page, "hotels.name")
    frames.append(_frame(page, "select.0.column"))
    click_bar(page, "hotels_chains.name")
    frames.append(_frame(page, "JOIN"))
    panel(page, "structure").locator("button.bar").first.click()
    frames.append(_frame(page, "structure.template:"))
    return frames


def main() -> None:
    _IMAGES.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as home,
        chromium() as browser,
        demo_server(env={"SQLSKETCH_HOME": home}) as server,
    ):
        page = visit(browser, server.url)
        _frame(page, "SELECT").save(_IMAGES / "ask.png", optimize=True)
        first, *rest = _steering(page)
        first.save(
            _IMAGES / "steering.gif", save_all=True, append_images=rest, duration=_FRAME_MS, loop=0
        )
        page.goto(f"{server.url}/compare?{urlencode(_COMPARED)}")
        _frame(page, "Seq2Seq").save(_IMAGES / "compare.png", optimize=True)
        page.goto(f"{server.url}/errors")
        _frame(page, "Worst slices").save(_IMAGES / "errors.png", optimize=True)
        if Library(paths.data_folder()).spider.present:
            command("eval", "spider", "--no-causes", f"--out={home}/runs/spider.json")
            page.reload()
            pick(page, "Run", "spider")
            _frame(page, "Spider dev")
            chart = panel(page, "calibration").locator(".js-plotly-plot")
            chart.screenshot(path=_IMAGES / "reliability.png")


if __name__ == "__main__":
    main()
