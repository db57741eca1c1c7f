"""Thirty visitors on loopback, speaking Streamlit's protocol as their browsers would."""

import asyncio
import html
import json
import re
import time
from random import Random
from urllib.parse import urlencode

import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

import sqlsketch
from benchmarks.driver import Server, demo_server
from benchmarks.timing import Figures, spread
from sqlsketch.corpora.bundled import samples
from sqlsketch.corpora.example import Example

_VISITORS, _ROUNDS, _PAUSE = 30, 9, 10.0


def measure() -> Figures:
    examples = Random(0).sample(samples(), _VISITORS * _ROUNDS)
    with demo_server() as server:
        answers, memory = asyncio.run(_room(server, examples))
    parser = sqlsketch.load()
    wrong = sum(sql != parser.parse(each.question, each.database).sql for each, sql, _ in answers)
    yield f"{_VISITORS} visitors, each asking every {_PAUSE:g} s", spread([a[2] for a in answers])
    yield "Answers missing or not the visitor's own", f"{wrong} of {len(answers)}"
    yield "Memory after each round, in MB", ", ".join(f"{size / 1e6:,.0f}" for size in memory)


async def _room(
    server: Server, examples: list[Example]
) -> tuple[list[tuple[Example, str, float]], list[int]]:
    address = server.url.replace("http", "ws") + "/_stcore/stream"
    async with connect(address, max_size=None) as presenter:
        await _ask(presenter, examples[0])
    answers, memory, start = [], [], time.perf_counter()

    async def visitor(number: int) -> None:
        async with connect(address, max_size=None) as socket:
            rng = Random(number)
            offset = rng.uniform(0, _PAUSE)
            for turn, example in enumerate(examples[number::_VISITORS]):
                await asyncio.sleep(start + offset + turn * _PAUSE - time.perf_counter())
                began = time.perf_counter()
                answers.append((example, await _ask(socket, example), time.perf_counter() - began))

    async def watch() -> None:
        for _ in range(_ROUNDS):
            await asyncio.sleep(_PAUSE)
            memory.append(psutil.Process(server.pid).memory_info().rss)

    await asyncio.gather(watch(), *map(visitor, range(_VISITORS)))
    return answers, memory


async def _ask(socket: ClientConnection, example: Example) -> str:
    """The SQL on the page, once all of the page has come."""
    request = BackMsg()
    request.rerun_script.query_string = urlencode(
        {"db": example.database.name, "q": example.question}
    )
    await socket.send(request.SerializeToString())
    sql = ""
    while True:
        message = ForwardMsg.FromString(await socket.recv(decode=False))
        if message.WhichOneof("type") == "script_finished":
            return sql
        board = message.delta.new_element.bidi_component.json
        if found := board and re.search(r'id="sql">(.*?)</code>', json.loads(board)["html"], re.S):
            sql = html.unescape(re.sub("<.*?>", "", found[1])).strip()
