"""The pages in Chromium: from the command to the first answer, and from a change to the next."""

import time
from functools import partial

import psutil
from playwright.sync_api import Page

from benchmarks.driver import ask, chromium, demo_server, panel, visit
from benchmarks.timing import Figures, seconds, spread
from sqlsketch.corpora.bundled import sample_questions

# True once the card has the text and the Slots chart has been drawn again.
_REDRAWN = """([text, before]) =>
    document.querySelector(".answer")?.textContent.includes(text)
    && (document.querySelector(".st-key-panel-slots .barlayer")?.innerHTML || before) !== before"""
_COMPARED = """text => document.querySelector(".aligned").textContent.includes(text)"""


def measure() -> Figures:
    with chromium() as browser:
        began = time.perf_counter()
        with demo_server() as server:
            page = visit(browser, server.url)
            panel(page, "results").locator("table, .single").wait_for()
            yield "From `sqlsketch demo` to the first rows", f"{time.perf_counter() - began:.1f} s"
            asks, pins = [], []
            for question in sample_questions("hotel_reservations")[1:21]:
                before = _bars(page)
                asks.append(seconds(partial(_ask, page, question, before)))
                pins.append(seconds(partial(_pin, page, _bars(page))))
            yield "A new question", spread(asks)
            yield "A pin", spread(pins)
            yield "Memory of the demo", _memory(server.pid)
            for name, sign in {"Learn": ".st-key-exercise", "Compare": ".aligned"}.items():
                yield f"Opening {name}", f"{seconds(partial(_turn, page, name, sign)):.1f} s"
            compared = [seconds(partial(_compare, page, number)) for number in range(20)]
            yield "A new question on Compare", spread(compared)
            yield "Memory of the demo after that", _memory(server.pid)


def _memory(pid: int) -> str:
    return f"{psutil.Process(pid).memory_info().rss / 1e6:,.0f} MB"


def _turn(page: Page, name: str, sign: str) -> None:
    page.get_by_role("link", name=name).click()
    page.locator(sign).first.wait_for()


def _compare(page: Page, number: int) -> None:
    ask(page, f"rooms with a number above {700 + number}")
    page.wait_for_function(_COMPARED, arg=str(700 + number))


def _bars(page: Page) -> str:
    page.wait_for_timeout(300)
    return panel(page, "slots").locator(".barlayer").inner_html()


def _ask(page: Page, question: str, before: str) -> None:
    ask(page, question)
    page.wait_for_function(_REDRAWN, arg=[question, before])


def _pin(page: Page, before: str) -> None:
    panel(page, "structure").locator("button.bar").first.dispatch_event("click")
    page.wait_for_function(_REDRAWN, arg=["structure.template:", before])
