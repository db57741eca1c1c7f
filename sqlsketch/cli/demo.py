"""`sqlsketch demo`."""

from typing import Annotated

import typer

from sqlsketch.cli import options
from sqlsketch.cli.terminal import say


def demo(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="By default, the first free from 8501.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    host: Annotated[
        str, typer.Option(help="0.0.0.0 serves the room: anyone on the network can connect.")
    ] = "127.0.0.1",
    checkpoint: options.CheckpointFolder = None,
    device: options.Device = None,
    data: options.Data = None,
) -> None:
    """Open the app in a browser.

    Example: sqlsketch demo --host 0.0.0.0
    """
    from sqlsketch.serve import Settings, addresses, free_port, is_loopback, serve

    is_room = not is_loopback(host)
    port = free_port(host, port)
    room = f"http://{addresses(host)[0]}:{port}" if is_room else None

    def ready(url: str) -> None:
        say(f"SQLSketch is at {url}. Ctrl-C stops it.", "bold")
        if room:
            import segno

            say(f"The room can join at {room}")
            segno.make_qr(room).terminal(compact=True)

    folders = (str(folder.resolve()) if folder else None for folder in (data, checkpoint))
    serve(Settings(next(folders), next(folders), device, room), host, port, browser, ready)
