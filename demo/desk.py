"""One visitor's state on the Ask and Compare pages, and what their clicks do to it."""

from collections import deque
from dataclasses import dataclass, replace
from typing import Any

import streamlit as st

from demo.ask import UPLOAD, Ask, Params
from demo.resources import library, parser_called, parsers
from demo.uploads import current_upload
from sqlsketch.corpora.starters import starter_questions
from sqlsketch.database import Database, Result
from sqlsketch.errors import SQLSketchError
from sqlsketch.prediction import Prediction

OPENING_DATABASE = "hotel_reservations"


@dataclass(frozen=True)
class Answer:
    ask: Ask
    prediction: Prediction
    result: Result | str  # or why there is none


def answer_to(ask: Ask) -> Answer:
    database = database_called(ask.database)
    prediction = parser_called(ask.parser).parse(
        ask.question, database, pins=ask.pins, name_links=ask.name_links, cell_links=ask.cell_links
    )
    return Answer(ask, prediction, prediction.failure or run(prediction.sql, database))


def run(sql: str, database: Database) -> Result | str:
    try:
        return database.run(sql)
    except SQLSketchError as error:
        return str(error)


def database_called(name: str) -> Database:
    upload = current_upload()
    return upload.database if name == UPLOAD and upload else library().open(name)


def examples_for(name: str) -> list[str]:
    if name == UPLOAD and (upload := current_upload()):
        return upload.questions
    return library().questions(name) or starter_questions(library().open(name))


def database_names() -> list[str]:
    return [UPLOAD] * bool(current_upload()) + library().names


class Desk:
    def __init__(self, ask: Ask) -> None:
        self.ask = ask
        self.history: deque[Ask] = deque(maxlen=50)
        self.selected: str | None = None  # a choice's id
        self.stage: int | None = None  # while stepping through
        self.insists = False  # on seeing the best guess for an off-topic question
        self.example_page = 0
        self.refusals = 0  # of uploads
        self.notices: list[str] = []  # shown until the next change
        self.previous: Answer | None = None
        self._answer: Answer | None = None
        self._in_url: Ask | None = None

    def answer(self) -> Answer:
        held, database = self._answer, database_called(self.ask.database)
        if not held or held.ask != self.ask or held.prediction.database is not database:
            fresh = answer_to(self.ask)
            self.previous = held if held and held.prediction.database is database else None
            self._answer = held = fresh
        return held

    def change(self, **fields: Any) -> None:
        """Pins belong to one question, database and parser, so a change of those drops them."""
        if fields.keys() & {"database", "question", "parser"}:
            fields.setdefault("pins", {})
            self.selected, self.insists = None, False
        if (ask := replace(self.ask, **fields)) != self.ask:
            self.history.append(self.ask)
            self.ask, self.notices = ask, []

    def open(self, database: str) -> None:
        self.example_page = 0
        try:
            self.change(**vars(Ask(database, examples_for(database)[0], self.ask.parser)))
        except SQLSketchError as error:
            self.notices = [str(error)]

    def pin(self, pins: dict[str, str]) -> None:
        """Pins that the last answer had no use for are dropped."""
        idle = self._answer.prediction.idle_pins if self._answer else []
        self.change(pins={k: v for k, v in self.ask.pins.items() if k not in idle} | pins)

    @property
    def can_undo(self) -> bool:
        """Whether the last change was a pin or a switch."""
        return bool(self.history) and self.history[-1].is_about(self.ask)

    def act(self, verb: str, value: Any = None) -> None:
        """A click on a board."""
        match verb:
            case "ask":
                self.change(question=value)
            case "pin":
                self.pin(value)
            case "unpin":
                self.change(pins={k: v for k, v in self.ask.pins.items() if k != value})
            case "reset":
                self.change(pins={}, name_links=True, cell_links=True)
            case "undo" if self.can_undo:
                self.ask = self.history.pop()
            case "select":
                self.selected = None if value == self.selected else value
            case "stage":
                self.stage = value
            case "insist":
                self.insists = True
            case "more":
                self.example_page += 1

    def follow(self, params: Params) -> None:
        """Takes up the URL, unless a click has just changed the state, and then rewrites it."""
        if params and self._in_url in (None, self.ask) and params != self.ask.to_params():
            self.ask = Ask.from_params(params)
        self._repair()
        if params != self.ask.to_params():
            st.query_params.from_dict(self.ask.to_params())
        self._in_url = self.ask

    def _repair(self) -> None:
        """Fills in what a link leaves out, and says what it names that is not here."""
        ask = self.ask
        if ask.database not in database_names():
            if ask.database:
                self.notices, ask = [_missing(ask.database)], Ask("", "", ask.parser)
            ask = replace(ask, database=OPENING_DATABASE)
        if ask.parser not in parsers():
            if ask.parser:
                self.notices.append(f"There is no parser called “{ask.parser}” here.")
            ask = replace(ask, parser=next(iter(parsers())))
        was_cleared = self._in_url and ask is self.ask
        if not ask.question and not was_cleared:
            ask = replace(ask, question=examples_for(ask.database)[0])
        self.ask = ask


def _missing(database: str) -> str:
    if database == UPLOAD:
        return "An upload is removed when its visitor leaves. Upload that file again."
    advice = " Download GreatSQL under Add data." * database.startswith("greatsql/")
    return f"The link asks for the database “{database}”, which is not here.{advice}"


def visitor_desk() -> Desk:
    return st.session_state.setdefault("desk", Desk(Ask("", "", "")))


def linked_desk() -> Desk:
    """The visitor's desk, kept in step with the URL."""
    desk = visitor_desk()
    desk.follow({name: st.query_params.get_all(name) for name in st.query_params})
    return desk
