"""`pho-logic resolve`: says what moves do to positions, a line of JSON for each."""

import argparse
import codecs
import io
import json
import sys
import time
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from game.cli.streams import output_is_lost
from game.content.games import GAMES, spec_of
from game.errors import UserError

MAX_LINE = 1_000_000
MAX_DIGITS = 4_000
"""Python converts up to 4,300, which leaves room for the sums in an answer."""
_MOST_FAULTS = 10
_SECONDS_WITHOUT_A_READER = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        'Each line of standard input is an object such as {"game": "campaign", "board": [[1, 1, 2, 1]], '
        '"move": [[0, 2], [0, 3]], "goals": {"1": 3}}.'
    )


def run(arguments: argparse.Namespace) -> int:
    if sys.stdin is None:
        raise UserError("There is no standard input to read.")
    status, last_delivered = 0, time.monotonic()
    for number, line in enumerate(_lines(), start=1):
        # With no reader, the remaining lines still decide the status. But a pipe may never end.
        if not output_is_lost():
            last_delivered = time.monotonic()
        elif time.monotonic() - last_delivered > _SECONDS_WITHOUT_A_READER and not sys.stdin.seekable():
            raise UserError(f"Stopped at line {number}, since nothing reads the answers.")
        if not line.strip() and len(line) <= MAX_LINE:
            continue
        try:
            answer = json.dumps(_answer(line))
        except Exception as error:  # No line may leave the later ones unanswered.
            answer = json.dumps({"error": f"line {number}: {_cause(error)}"})
            status = 1
        print(answer, flush=True)
        if status and output_is_lost():
            break
    return status


def _lines() -> Iterator[str]:
    """Standard input as PowerShell and Notepad write it too: with a byte-order mark, or in UTF-16.

    Of a line that is too long, only enough is kept to show that it is.
    """
    stream = sys.stdin.buffer
    try:
        start = stream.peek(2)[:2] if isinstance(stream, io.BufferedReader) else b""
        encoding = "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
        text = io.TextIOWrapper(stream, encoding=encoding, errors="replace")
        while line := text.readline(MAX_LINE + 1):
            yield line.removesuffix("\n")
            while len(line) > MAX_LINE and not line.endswith("\n"):
                line = text.readline(MAX_LINE + 1)
    except OSError as error:
        raise UserError(f"Standard input cannot be read ({error.strerror}).") from None


def _integer(text: str) -> int:
    if len(text.lstrip("-")) > MAX_DIGITS:
        raise ValueError(f"a number has more than {MAX_DIGITS:,} digits")
    return int(text)


def _answer(line: str) -> dict[str, Any]:
    if len(line) > MAX_LINE:
        raise ValueError(f"it has more than {MAX_LINE:,} characters")
    question = json.loads(line, parse_int=_integer)
    if not isinstance(question, dict):
        raise ValueError("expected an object with game, board and move")
    game = question.get("game")
    if not isinstance(game, str) or game not in GAMES:
        raise ValueError(f"game must be one of: {', '.join(GAMES)}")
    return spec_of(game).resolve(question)


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return "; ".join(
            f"{'.'.join(map(str, fault['loc']))}: {fault['msg'].removeprefix('Value error, ')}".lstrip(": ")
            for fault in error.errors()[:_MOST_FAULTS]
        )
    if isinstance(error, json.JSONDecodeError):
        return f"not JSON: {error.msg} at column {error.colno}"
    if isinstance(error, RecursionError):
        return "nested too deeply"
    return str(error) if isinstance(error, ValueError | UserError) else f"Pho Logic failed on it: {error!r}"
