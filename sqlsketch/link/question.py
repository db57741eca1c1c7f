"""A question as words, with the stretches of it that could be values."""

import re
from dataclasses import dataclass
from functools import cached_property

from sqlsketch.errors import SQLSketchError
from sqlsketch.link.numbers import is_number_word, read_number
from sqlsketch.words import stems

MAX_CHARACTERS = 500

_WORD = re.compile(r"(?:(?<![^\s(=<>])-(?=\d))?(?:(?:\d+|(?<![\w.]))\.(?=\d))?[^\W_]+|[<>!]=|\S")
_QUOTED = re.compile(r"""(?<!\w)(?:"(.+?)"|'(.+?)'|“(.+?)”|‘(.+?)’)(?!\w)""")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\ud800-\udfff]")
_LONGEST_NUMBER = 7  # words

Span = tuple[int, int]  # words, from the first to just past the last


class RefusedQuestion(SQLSketchError):
    """Text that is too long, or has no words."""


@dataclass(frozen=True)
class Word:
    text: str
    start: int
    end: int
    stems: tuple[str, ...]  # empty for punctuation


class Question:
    """
    >>> question = Question("Is 'Old Tom' over twenty-six?")
    >>> [question.text_of(span) for span in question.quoted], list(question.numbers.values())
    (['Old Tom'], [26])
    """

    def __init__(self, text: str) -> None:
        if len(text) > MAX_CHARACTERS:
            raise RefusedQuestion(
                f"The question has {len(text):,} characters and the limit is {MAX_CHARACTERS}."
                " Ask for one thing at a time."
            )
        self.text = text = _UNPRINTABLE.sub(" ", text)
        self.words = [Word(m[0], m.start(), m.end(), stems(m[0])) for m in _WORD.finditer(text)]
        if not any(word.stems for word in self.words):
            raise RefusedQuestion("The question has no words. Type one about the database.")

    def characters(self, span: Span) -> tuple[int, int]:
        return self.words[span[0]].start, self.words[span[1] - 1].end

    def text_of(self, span: Span) -> str:
        return self.text[slice(*self.characters(span))]

    @cached_property
    def quoted(self) -> list[Span]:
        """What stands between quotation marks."""
        spans = []
        for match in _QUOTED.finditer(self.text):
            inside = [
                i for i, w in enumerate(self.words) if match.start() < w.start < match.end() - 1
            ]
            if inside:
                spans.append((inside[0], inside[-1] + 1))
        return spans

    @cached_property
    def numbers(self) -> dict[Span, int | float]:
        """Each longest stretch that reads as one number."""
        found = {}
        done = 0
        for start, word in enumerate(self.words):
            if start < done or not is_number_word(word.text):
                continue
            for end in range(min(start + _LONGEST_NUMBER, len(self.words)), start, -1):
                last = self.words[end - 1].text
                if last == "%" or is_number_word(last) or end == start + 2:
                    number = read_number(self.text_of((start, end)))
                    if number is not None:
                        found[start, end], done = number, end
                        break
        return found
