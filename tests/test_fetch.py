"""The download, against a server on loopback that stands in for GitHub."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from sqlsketch.corpora import fetch
from sqlsketch.errors import SQLSketchError

FILES = {"data/train.json": b"[]" * 300_000, "databases-schemas.json": b"[{}]"}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.removeprefix("/")
        self.server.asked.append(name)
        if name not in self.server.files:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Length", str(len(FILES[name])))
        self.end_headers()
        return self.wfile.write(self.server.files[name])


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(fetch, "BLOBS", {name: fetch.blob_hash(FILES[name]) for name in FILES})
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.asked = dict(FILES), []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def saved(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_files_arrive_with_progress(server, tmp_path):
    reports = []
    fetch.fetch_greatsql(tmp_path, lambda *report: reports.append(report), server.url)
    assert saved(tmp_path) == FILES
    assert len(reports) > len(FILES)
    assert reports[-1] == ("databases-schemas.json", 4, 4)


@pytest.mark.parametrize(
    ("served", "cause"), [(b"[42]", "altered"), (b"[{", "incomplete"), (None, "404")]
)
def test_a_failure_leaves_only_whole_files_and_can_be_resumed(server, tmp_path, served, cause):
    del server.files["databases-schemas.json"]
    if served:
        server.files["databases-schemas.json"] = served
    with pytest.raises(SQLSketchError, match=f"databases-schemas.json.*{cause}.*Try again"):
        fetch.fetch_greatsql(tmp_path, print, server.url)
    assert saved(tmp_path) == {"data/train.json": FILES["data/train.json"]}

    server.files, server.asked = FILES, []
    fetch.fetch_greatsql(tmp_path, print, server.url)
    assert saved(tmp_path) == FILES
    assert server.asked == ["databases-schemas.json"]


def test_a_folder_that_cannot_be_written_is_reported(server, tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(SQLSketchError, match="taken"):
        fetch.fetch_greatsql(tmp_path / "taken", print, server.url)
