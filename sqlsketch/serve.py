"""Starting the demo's server."""

import importlib.util
import json
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from ipaddress import ip_address

import psutil

from sqlsketch import paths
from sqlsketch.database.limits import MAX_TEXT_BYTES, MB
from sqlsketch.errors import SQLSketchError

_PORTS = range(8501, 8521)
_ROOM_UPLOAD_MB = 20  # thirty visitors share the host's memory


@dataclass(frozen=True)
class Settings:
    """What the app is told, as its one argument."""

    data: str | None = None
    checkpoint: str | None = None
    device: str | None = None
    room: str | None = None  # the address that visitors open, when other machines can connect


def serve(
    settings: Settings, host: str, port: int, browser: bool, ready: Callable[[str], object]
) -> None:
    """Runs until Ctrl-C. `ready` is given the address once the page can be opened."""
    names = ["localhost", "127.0.0.1", *addresses(host)]
    if settings.room:
        names += [socket.gethostname().lower(), f"{socket.gethostname().lower()}.local"]
    local = "127.0.0.1" if host == "0.0.0.0" else host
    options = {
        "server.address": host,
        "server.port": port,
        "server.headless": "true",  # else Streamlit asks for an email address
        "server.fileWatcherType": "none",
        "server.maxUploadSize": _ROOM_UPLOAD_MB if settings.room else MAX_TEXT_BYTES // MB,
        "browser.serverAddress": local,  # else Streamlit asks a web service for its address
        "browser.gatherUsageStats": "false",
        "client.showErrorDetails": "none",
        "client.showErrorLinks": "false",
        "logger.level": "warning",
        "logger.hideWelcomeMessage": "true",
    }
    flags = [f"--{name}={value}" for name, value in options.items()]
    flags += [f"--server.allowedHosts={name}" for name in dict.fromkeys(names)]

    def announce() -> None:
        while not _answers(local, port):
            time.sleep(0.05)
        ready(url := f"http://{local}:{port}")
        if browser:
            webbrowser.open(url)

    from streamlit.web.cli import main

    _import_demo()
    threading.Thread(target=announce, daemon=True).start()
    threading.Thread(target=_warm_up, args=[settings], daemon=True).start()
    main(["run", str(paths.DEMO / "app.py"), *flags, "--", json.dumps(asdict(settings))])


def is_loopback(host: str) -> bool:
    try:
        return ip_address(socket.gethostbyname(host)).is_loopback
    except OSError as error:
        raise SQLSketchError(f"“{host}” is not an IPv4 address of this machine.") from error


def addresses(host: str) -> list[str]:
    """Those at which a server on `host` can be reached, the likeliest for a room first."""
    if host != "0.0.0.0":
        return [host]
    up = [name for name, state in psutil.net_if_stats().items() if state.isup]
    cards = (each for name, card in psutil.net_if_addrs().items() if name in up for each in card)
    found = [ip_address(each.address) for each in cards if each.family == socket.AF_INET]
    found.sort(key=lambda ip: (ip.is_loopback, ip.is_link_local, str(ip).startswith("172.")))
    return list(map(str, found))


def free_port(host: str, wanted: int | None) -> int:
    reason = ""
    for port in [wanted] if wanted else _PORTS:
        try:
            socket.create_server((host, port)).close()
        except OSError as error:
            reason = str(error.strerror).partition(" (")[0]
        else:
            return port
    raise SQLSketchError(f"Cannot listen on {host}:{port}: {reason}. Try another --port or --host.")


def _answers(host: str, port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


def _import_demo() -> None:
    """A wheel keeps `demo` inside this package, where no import would look for it."""
    spec = importlib.util.spec_from_file_location("demo", paths.DEMO / "__init__.py")
    assert spec
    sys.modules["demo"] = importlib.util.module_from_spec(spec)


def _warm_up(settings: Settings) -> None:
    """Loads the model while the browser starts. The page reports any failure."""
    from sqlsketch.parser import load

    with suppress(SQLSketchError):
        load(checkpoint=settings.checkpoint, device=settings.device)
