import time
from urllib.parse import urlencode

import psutil
from playwright.sync_api import expect

from benchmarks.driver import ask, click_bar, panel, pick

QUESTION = "names of hotels with ratings above 4.5"
RATED = "/?" + urlencode({"db": "hotel_reservations", "q": QUESTION})


def upload(page, name, text):
    page.get_by_role("button", name="Add data").click()
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_role("button", name="Use this data").click()


def test_pick_a_database_ask_and_read_all_four_panels(open_page):
    page = open_page()
    expect(page.locator("#sql")).to_contain_text("FROM bookings")
    pick(page, "Database", "patient_claims")
    expect(page.locator("#sql")).to_contain_text("patients")
    ask(page, "List the patients of the hospitals located in Boston")
    expect(page.locator(".answer .question")).to_contain_text("List the patients")
    expect(page.locator(".phrase.is-value")).to_have_text("Boston")
    expect(panel(page, "structure")).to_contain_text("Structure template")
    expect(panel(page, "structure").locator(".template")).to_contain_text("WHERE")
    expect(panel(page, "structure").locator(".bar")).to_have_count(4)
    expect(panel(page, "slots")).to_contain_text("“Boston”")
    expect(panel(page, "joins").locator(".graph .named")).to_have_text(["patients", "hospitals"])
    expect(panel(page, "joins")).to_contain_text("100% match")
    expect(panel(page, "results")).to_contain_text("synthetic rows")
    for part in ("#sql", ".template", ".barlayer", ".graph", ".st-key-panel-results tbody tr"):
        expect(page.locator(part).first).to_be_in_viewport()


def test_pin_by_clicking_share_the_link_and_undo(open_page, sketch, hotels):
    page = open_page(RATED)
    rival = sketch.parse(QUESTION, hotels).choice("where.0.operator").candidates[1].label
    click_bar(page, "hotels.ratings")
    expect(page.locator("#sql .lit")).to_have_text("ratings")
    expect(panel(page, "joins").locator(".lit")).to_have_text("hotels")
    pick(page, "Slot", "where.0.operator")
    click_bar(page, rival)
    expect(page.locator("#sql .changed").first).to_have_text(rival.split()[0])
    pick(page, "Candidate to pin", "<")
    expect(page.locator("#sql")).to_contain_text("ratings < 4.5")
    page.wait_for_url("**%3C*")

    other = open_page("/?" + page.url.partition("?")[2])
    expect(other.locator("#sql")).to_contain_text("ratings < 4.5")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#sql")).to_contain_text(f"ratings {rival}")
    page.get_by_role("button", name="Reset").click()
    expect(page.locator("#sql")).to_contain_text("ratings > 4.5")


def test_a_stale_link_says_what_is_missing(open_page):
    expect(open_page("/?db=../etc&q=x").locator(".notice")).to_contain_text(
        "“../etc”, which is not here"
    )
    page = open_page(RATED + "&parser=oracle&pin=where.7.column%3Dx")
    expect(page.locator(".notice")).to_contain_text("no parser called “oracle”")
    expect(page.locator(".answer")).to_contain_text(
        "no slot or candidate for the pin on where.7.column"
    )


def test_irnet_and_the_comparison_take_the_same_question(open_page):
    page = open_page(RATED)
    page.get_by_role("radio", name="IRNet").click()
    expect(panel(page, "structure")).to_contain_text("Filter → > A V")
    expect(panel(page, "slots")).to_contain_text("filter.memory")
    page.get_by_role("link", name="Compare").click()
    expect(page.locator(".standing").first).to_have_text("same rows")
    expect(page.locator(".aligned")).to_contain_text("ratings > 4.5")


def test_step_through_explain_and_edit(open_page):
    page = open_page(RATED)
    page.get_by_role("button", name="Step through").click()
    expect(panel(page, "results")).to_contain_text("comes at step 6")
    page.get_by_role("button", name="6 Rows").click()
    expect(panel(page, "results")).to_contain_text("Grand Meridian")
    page.get_by_role("tab", name="In plain English").click()
    expect(page.locator(".steps")).to_contain_text("Keep the rows where the ratings is above 4.5")
    page.get_by_role("tab", name="Edit the SQL").click()
    page.get_by_role("textbox", name="Your SQL").fill("DELETE FROM hotels")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.locator(".notice")).to_contain_text("only reads")


def test_what_has_no_answer_gets_a_sentence(open_page):
    page = open_page(RATED)
    ask(page, "names of hotels in the city Pariss")
    expect(panel(page, "results")).to_contain_text("None are left after step 2")
    page.locator(".answer").get_by_role("button", name="Paris", exact=True).click()
    expect(panel(page, "results")).to_contain_text("Grand Meridian")
    ask(page, "Delete all bookings")
    expect(page.locator(".off-topic")).to_contain_text("only reads")
    ask(page, "why " * 200)
    expect(page.locator(".notice")).to_contain_text("the limit is 500")


def test_an_upload_stays_text_is_private_and_is_removed(open_page, folders):
    page, cell = open_page(), "<img src=http://127.0.0.1:9/a> ![](http://127.0.0.1:9/b) **c**"
    upload(page, "bad.csv", "a,b\n1,2,3\n")
    expect(page.get_by_role("dialog").locator(".notice")).to_contain_text("bad.csv")
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    upload(page, "pears.csv", f"kind,<b>weight\n{cell},4\n=1+1,5\n")
    expect(page.locator("#sql")).to_contain_text("pears")
    ask(page, "Show the kind and weight of all pears")
    expect(panel(page, "results").locator("td").first).to_have_text(cell)
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").click()
    assert "'=1+1,5" in download.value.path().read_text("utf-8")
    page.get_by_text("Chart", exact=True).click()
    expect(panel(page, "results").locator(".xtick").first).to_have_text(cell)

    expect(open_page("/?db=upload").locator(".notice")).to_contain_text("Upload that file again")
    assert list(folders["TMPDIR"].rglob("pears.csv"))
    page.close()
    deadline = time.monotonic() + 60
    while list(folders["TMPDIR"].glob("sqlsketch-upload-*")) and time.monotonic() < deadline:
        time.sleep(0.2)
    assert not list(folders["TMPDIR"].glob("sqlsketch-upload-*"))


def test_the_server_listens_on_loopback_alone(server):
    sockets = psutil.Process(server.pid).net_connections()
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}
