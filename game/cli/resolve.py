"""`pho-logic resolve`: says what moves do to positions, a line of JSON for each."""

import argparse
import codecs
import io
import json
import sys
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from game.games import GAMES, part_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        'Each line of standard input is an object such as {"game": "campaign", "board": [[1, 1, 2, 1]], '
        '"move": [[0, 2], [0, 3]], "goals": {"1": 3}}.'
    )


def run(arguments: argparse.Namespace) -> int:
    status = 0
    for number, line in enumerate(_lines(), start=1):
        if not line.strip():
            continue
        try:
            answer = _answer(line)
        except (ValueError, RecursionError) as error:
            answer = {"error": f"line {number}: {_cause(error)}"}
            status = 1
        print(json.dumps(answer), flush=True)
    return status


def _lines() -> Iterator[str]:
    """Standard input as PowerShell and Notepad write it too: with a byte-order mark, or in UTF-16."""
    stream = sys.stdin.buffer
    start = stream.peek(2)[:2] if isinstance(stream, io.BufferedReader) else b""
    encoding = "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
    return io.TextIOWrapper(stream, encoding=encoding, errors="replace")


def _answer(line: str) -> dict[str, Any]:
    question = json.loads(line)
    if not isinstance(question, dict):
        raise ValueError("expected an object with game, board and move")
    game = question.get("game")
    if not isinstance(game, str) or game not in GAMES:
        raise ValueError(f"game must be one of: {', '.join(GAMES)}")
    answer: dict[str, Any] = part_of(game, "cli.resolve_{}:answer")(question)
    return answer


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return "; ".join(
            f"{'.'.join(map(str, fault['loc']))}: {fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()
        )
    if isinstance(error, json.JSONDecodeError):
        return f"not JSON: {error.msg} at column {error.colno}"
    return "nested too deeply" if isinstance(error, RecursionError) else str(error)
