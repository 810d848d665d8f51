"""Reads a save of version 1 into today's rows."""

import json
import sqlite3
from typing import Any

from game.profile.schema import DamagedError, Rows, encode

_OUTCOMES = ("won", "lost", "stuck")


def read_version_1(database: sqlite3.Connection) -> Rows:
    """It has no checksums, so only damage that breaks its JSON or a result is noticed."""

    def read(table: str) -> list[tuple[str, Any]]:
        found = database.execute(f"SELECT name, json FROM {table} ORDER BY rowid")
        return [(name, json.loads(text)) for name, text in found]

    values, games, logs = dict(read("value")), dict(read("game")), read("log")
    if any(result["latest"] not in _OUTCOMES for result in values.get("campaign.results", {}).values()):
        raise DamagedError

    for name in values.keys() & {"campaign.results", "campaign.tries"}:
        values[name] = {_stage_id(key): entry for key, entry in values[name].items()}
    for saved in filter(None, (games.get("campaign"), values.get("campaign.last_game"))):
        saved["about"].pop("path", None)
        saved["about"]["stage"] = _stage_id(saved["about"]["stage"])
    if (attempt := values.pop("campaign.attempt", None)) and "campaign" in games:
        games["campaign"]["about"] |= {name: attempt[name] for name in ("started_at", "ended_at")}

    rows: Rows = {("value", name): [encode(value)] for name, value in values.items()}
    for name, saved in games.items():
        rows["move", name] = [str(move) for move in saved["record"].pop("moves")]
        saved["about"]["in_progress"] = bool(rows["move", name])
        rows["game", name] = [encode(saved)]
    for name, entry in logs:
        if name == "campaign.attempts":
            entry["stage"] = _stage_id(entry["stage"])
        rows.setdefault(("log", name), []).append(encode(entry))
    return rows


def _stage_id(key: str) -> str:
    """Version 1 knew a stage as "7" or as "file:NAME.yaml"."""
    if key.isdecimal():
        return f"campaign/{key:0>2}"
    return f"own/{key.removeprefix('file:').removesuffix('.yaml')}"
