"""Replays: a game as a small text file. It carries its own setup, so no edit to a stage can break it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from game.content import replay_campaign
from game.content.document import Document, capped, read
from game.content.faults import ContentError, did_you_mean, quoted
from game.content.replay_format import Flaw, Format, Header, Titles, in_quotes
from game.games import GAMES, part_of
from game.rules.record import Record

__all__ = ["Replay", "dump_replay", "load_replay"]

_LANGUAGES = ("en", "vi")


@dataclass(frozen=True)
class Replay:
    record: Record
    title: Mapping[str, str]
    """By language: "en" and "vi"."""


def dump_replay(replay: Replay) -> str:
    record = replay.record
    game = format_of(record.game)
    any_title = next(iter(replay.title.values()), record.game)
    lines = [
        "# A game of Pho Logic. Watch it with: pho-logic replay FILE",
        "version: 1",
        f"game: {record.game}",
        f"rules: {record.rules_version}",
        "title:",
        *(f"  {language}: {in_quotes(replay.title.get(language, any_title))}" for language in _LANGUAGES),
        f"seed: {record.seed}",
        "setup:",
        *(f"  {line}" for line in game.setup_lines(record.setup)),
        "moves:" if record.moves else "moves: []",
        *(f"  - {move}" for move in game.move_lines(record.moves)),
    ]
    return "\n".join(lines) + "\n"


def load_replay(path: Path) -> Replay:
    """Raises ContentError unless every move can be played."""
    document = read(path, replay=True)
    game = _format_in(document)
    file = dict(document.validate(game.file))
    played = game.played(file["setup"], file["seed"], file["moves"])
    if not isinstance(played, Record):
        raise ContentError(capped([document.fault(*flaw) for flaw in played]))
    title = file["title"]
    return Replay(played, dict(title) if isinstance(title, Titles) else dict.fromkeys(_LANGUAGES, title))


def format_of(game: str) -> Format:
    found: Format = (
        replay_campaign.FORMAT if game == "campaign" else part_of(game, "content.{}.replay:FORMAT")
    )
    return found


def _format_in(document: Document) -> Format:
    header = document.validate(Header)
    game = format_of(header.game) if header.game in GAMES else None
    if game is None:
        cause = f"there are no replays of a game called {quoted(header.game)}"
        flaw = Flaw(("game",), cause, did_you_mean(header.game, GAMES))
    elif header.rules > game.rules_version:
        cause = f"it was played by rules version {header.rules}, and this game has {game.rules_version}"
        flaw = Flaw(("rules",), cause, "Update Pho Logic.")
    elif header.rules < 1:
        flaw = Flaw(("rules",), f"there is no rules version {header.rules}", "Export the game again.")
    else:
        return game
    raise ContentError([document.fault(*flaw)])
