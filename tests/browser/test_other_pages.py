import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from benchmarks.driver import demo_server, panel, pick, visit
from sqlsketch import paths
from sqlsketch.evaluate.causes import INVALID
from sqlsketch.evaluate.notes import Notebook
from sqlsketch.evaluate.run import Run
from sqlsketch.evaluate.shelf import shipped_runs
from sqlsketch.learn.lesson import BUILT_IN, read_lesson


def test_every_lesson_opens_and_an_exercise_is_checked(open_page):
    page = open_page("/learn")
    for path in sorted(BUILT_IN.glob("*.toml")):
        title = read_lesson(path).title
        page.get_by_role("navigation", name="Lessons").get_by_role("button", name=title).click()
        expect(page.get_by_role("heading", name=title)).to_be_visible()
        expect(page.get_by_test_id("stApp")).to_have_attribute(
            "data-test-script-state", "notRunning"
        )
        expect(page.locator(".notice")).to_have_count(0)
    for sql, verdict in [
        ("SELECT name FROM mountains", "Not yet"),
        ("SELECT name FROM mountains WHERE altitude > 6000", "Exact match would have failed you"),
    ]:
        page.get_by_role("textbox", name="Your SQL").fill(sql)
        page.get_by_role("button", name="Check").click()
        expect(page.locator(".notice")).to_contain_text(verdict)
    expect(page.locator(".contents .passed")).to_have_count(1)


def test_from_the_overview_to_a_slice_to_an_example_to_a_note(open_page, folders):
    page = open_page("/errors")
    expect(page.locator(".tile").first).to_contain_text("of 320")
    panel(page, "slices").get_by_role("button", name="database", exact=True).click()
    expect(panel(page, "slices")).to_contain_text("Share right, by database")
    panel(page, "slices").locator("button.bar").first.click()
    expect(panel(page, "list")).to_contain_text("all 40")
    page.locator(".record").first.click()
    expect(page.locator(".cause").first).to_contain_text("Cause:")
    expect(panel(page, "differ")).to_contain_text("Only in gold")
    page.get_by_role("textbox", name="Note").fill("<b>check</b> the gold")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".remark")).to_contain_text("<b>check</b> the gold")
    notes = Notebook(folders["SQLSKETCH_HOME"] / "notes.sqlite").read("note")
    assert list(notes.values()) == [["<b>check</b> the gold"]]

    question = page.locator(".question").inner_text()
    page.get_by_role("button", name="Steer it on the main page").click()
    expect(page.get_by_role("textbox", name="Question")).to_have_value(question)


def test_four_parsers_are_compared_and_invalid_sql_shows_as_a_failure(open_page):
    seq2seq = Run.load(paths.CHECKPOINT / "runs/samples-seq2seq.json")
    invalid = next(r for r in seq2seq.records if r.cause and r.cause.names == [INVALID])
    page = open_page("/compare?" + urlencode({"db": invalid.database, "q": invalid.question}))
    titles = page.locator(".aligned .title")
    expect(titles).to_contain_text(["SQLSketch", "IRNet", "SQLNet", "Seq2Seq"])
    expect(titles.last).to_contain_text("invalid SQL")
    expect(page.locator(".aligned")).to_contain_text("Invalid SQL: ")


def test_a_baselines_errors_are_shown_with_gold_in_each_slot(open_page):
    page = open_page("/errors")
    pick(page, "Run", "samples-seq2seq (shipped)")
    panel(page, "slices").locator("button.bar", has_text=INVALID).click()
    expect(panel(page, "list").locator(".chip.pin")).to_contain_text(INVALID)
    page.locator(".record").first.click()
    expect(page.locator(".cause").first).to_contain_text(INVALID)
    expect(panel(page, "gold")).to_contain_text(re.compile("token|cannot express"))


def test_a_file_of_predictions_is_scored_and_compared(open_page):
    gold = "\n".join(record.gold for record in Run.load(shipped_runs()[0]).records)
    page = open_page("/errors")
    page.get_by_role("button", name="New run").click()
    pick(page, "Answered by", "a file of predictions")
    file = {"name": "oracle.txt", "mimeType": "text/plain", "buffer": gold.encode()}
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.locator(".tile").nth(1)).to_contain_text("320 of 320")
    page.get_by_role("button", name="Compare runs").click()
    expect(page.locator(".finding")).to_contain_text("0 fixed")


@pytest.fixture
def room(browser, home):
    run = Run.load(shipped_runs()[0])
    run.save(home / "runs" / "secret.json")
    for record in (record for record in run.records if not record.right):
        Notebook(home / "notes.sqlite").add(record.id, "note", "private")
    with demo_server("--host=0.0.0.0", env={"SQLSKETCH_DATA": str(home)}) as server:
        yield (page := visit(browser, server.url))
        page.close()


def test_a_room_cannot_reach_what_the_host_has_stored(room):
    room.get_by_role("button", name="Invite").click()
    expect(room.get_by_alt_text("A QR code of the address")).to_be_visible()
    room.keyboard.press("Escape")
    room.get_by_role("button", name="Add data").click()
    expect(room.get_by_role("dialog")).to_contain_text("Only you can see an upload")
    expect(room.get_by_role("button", name="Download GreatSQL")).to_have_count(0)
    room.keyboard.press("Escape")
    room.get_by_role("link", name="Errors").click()
    room.locator(".record").first.click()
    expect(panel(room, "differ")).to_be_visible()
    room.get_by_role("combobox", name="Run").click()
    expect(room.get_by_role("option")).to_have_text(
        [f"samples-{name} (shipped)" for name in ("sketch", "irnet", "sqlnet", "seq2seq")]
    )
    for hidden in ("New run", "private", "Save"):
        expect(room.get_by_text(hidden, exact=True)).to_have_count(0)
