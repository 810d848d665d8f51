"""Replays: a game as a small text file. It carries its own setup, so no edit to a stage can break it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from game.content.common.spec import AnySpec, BadMoveError, Header
from game.content.faults import ContentError, did_you_mean, quoted
from game.content.games import GAMES, spec_of
from game.content.reader.document import Document, read
from game.content.reader.fields import by_language
from game.content.reader.writer import Quoted, dump_yaml
from game.content.ui.strings import LANGUAGES
from game.rules.record import Record

__all__ = ["Replay", "dump_replay", "load_replay"]

_HEADING = "# A game of Pho Logic. Watch it with: pho-logic replay FILE\n"
_EMOJI_JOINER = "\u200d"


@dataclass(frozen=True)
class Replay:
    record: Record
    title: Mapping[str, str]
    """By language: "en" and "vi"."""


def dump_replay(replay: Replay) -> str:
    record = replay.record
    spec = spec_of(record.game)
    any_title = next(iter(replay.title.values()), record.game)
    header = {
        "version": 1,
        "game": record.game,
        "rules": record.rules_version,
        "title": {language: _on_one_line(replay.title.get(language, any_title)) for language in LANGUAGES},
        "seed": record.seed,
    }
    setup, moves = spec.write_setup(spec.setup_of(record)), spec.pack(record.moves)
    return (
        _HEADING + dump_yaml(header) + dump_yaml({"setup": setup}, compact=True) + dump_yaml({"moves": moves})
    )


def load_replay(path: Path) -> Replay:
    """Raises ContentError unless every move can be played."""
    document = read(path, replay=True)
    spec = _spec_in(document)
    file = dict(document.validate(spec.replay_file))
    setup = spec.read_setup(file["setup"])
    if isinstance(setup, list):
        raise ContentError(document.faults(flaw._replace(keys=("setup", *flaw.keys)) for flaw in setup))
    moves = [(row, move) for row, line in enumerate(file["moves"]) for move in spec.unpack(line)]
    try:
        game = spec.play_through(setup, file["seed"], (move for _, move in moves))
    except BadMoveError as error:
        row, move = moves[error.index]
        cause = f"move {error.index + 1}, {quoted(move)}, {error.cause}"
        raise ContentError([document.fault(("moves", row), cause, error.suggestion)]) from None
    except ValueError as error:  # The rules cannot deal it.
        cause = f"it cannot be dealt: {error}"
        raise ContentError([document.fault(("setup", "board"), cause, "Export the game again.")]) from None
    return Replay(spec.record(game), by_language(file["title"]))


def _spec_in(document: Document) -> AnySpec:
    header = document.validate(Header)
    if header.game not in GAMES:
        cause = f"there are no replays of a game called {quoted(header.game)}"
        raise ContentError([document.fault(("game",), cause, did_you_mean(header.game, GAMES))])
    spec = spec_of(header.game)
    if header.rules > spec.rules_version:
        cause = f"it was played by rules version {header.rules}, and this game has {spec.rules_version}"
        raise ContentError([document.fault(("rules",), cause, "Update Pho Logic.")])
    if header.rules < 1:
        cause = f"there is no rules version {header.rules}"
        raise ContentError([document.fault(("rules",), cause, "Export the game again.")])
    return spec


def _on_one_line(title: str) -> Quoted:
    return Quoted(
        "".join(letter if letter.isprintable() or letter == _EMOJI_JOINER else " " for letter in title)
    )
