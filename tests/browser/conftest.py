import pytest
from playwright.sync_api import expect

from benchmarks.driver import NoChromiumError, chromium, demo_server, visit

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def browser():
    try:
        with chromium() as launched:
            yield launched
    except NoChromiumError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def folders(tmp_path_factory):
    """The demo's environment: no corpus, and folders of its own."""
    names = "SQLSKETCH_DATA", "SQLSKETCH_HOME", "TMPDIR"
    return {name: tmp_path_factory.mktemp("demo") for name in names}


@pytest.fixture(scope="session")
def server(browser, folders):
    with demo_server(env={name: str(path) for name, path in folders.items()}) as running:
        yield running


@pytest.fixture
def open_page(browser, server):
    """Opens a path as a new visitor. No page may fail, or reach for another host."""
    pages, requests = [], []

    def opened(path="/"):
        pages.append(page := visit(browser, "about:blank"))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(server.url + path)
        return page

    yield opened
    for page in pages:
        if not page.is_closed():
            assert page.get_by_test_id("stException").count() == 0
            page.close()
    assert [
        url for url in requests if url.startswith("http") and not url.startswith(server.url)
    ] == []
