"""The demo in a process of its own, and Chromium to drive it. The browser tests use this too."""

import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Browser, Error, Locator, Page, ViewportSize, sync_playwright

NO_CHROMIUM = (
    "Chromium is missing. Install it with `apt-get install chromium` or "
    "`playwright install chromium`, or set CHROMIUM to its path."
)
SCREEN = ViewportSize(width=1366, height=768)


class NoChromiumError(Exception):
    pass


class Server(NamedTuple):
    url: str
    pid: int


@contextmanager
def demo_server(*arguments: str, env: Mapping[str, str] | None = None) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "sqlsketch", "demo", "--no-browser", f"--port={port}"]
    process = subprocess.Popen(
        [*command, *arguments], env={**os.environ, **(env or {})}, stdout=subprocess.PIPE, text=True
    )
    try:
        if not process.stdout or not any("SQLSketch is at" in line for line in process.stdout):
            raise RuntimeError("The demo did not start.")
        yield Server(f"http://127.0.0.1:{port}", process.pid)
    finally:
        process.terminate()
        process.communicate()


@contextmanager
def chromium() -> Iterator[Browser]:
    path = (
        os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    )
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=path)
        except Error as error:
            raise NoChromiumError(NO_CHROMIUM) from error
        yield browser
        browser.close()


def visit(browser: Browser, url: str) -> Page:
    """As a new visitor."""
    page = browser.new_page(viewport=SCREEN)
    page.set_default_timeout(60_000)
    page.goto(url)
    return page


def ask(page: Page, question: str) -> None:
    box = page.get_by_role("textbox", name="Question")
    box.fill(question)
    box.press("Enter")


def pick(page: Page, label: str, option: str) -> None:
    """In the select box with that label."""
    box = page.get_by_role("combobox", name=label)
    box.click()
    box.fill(option)
    page.get_by_role("option", name=option, exact=True).click()


def panel(page: Page, name: str) -> Locator:
    return page.locator(f".st-key-panel-{name}")


def click_bar(page: Page, text: str) -> None:
    """In the Slots chart, whose labels let a click through to the bar behind."""
    label = panel(page, "slots").locator(".scatterlayer text", has_text=text).first
    label.scroll_into_view_if_needed()
    box = label.bounding_box()
    assert box
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
