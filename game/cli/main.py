"""Reads the command line and hands over to one command's module.

A command's module has `add_arguments(parser)` and `run(arguments) -> int`. Only the chosen one is imported,
so that `check` never loads Panda3D and the game never loads the bots.
"""

import argparse
import gc
import importlib
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout

from game import __version__
from game.cli.streams import GuardedStream
from game.errors import UserError

COMMANDS = {
    "play": "Open the game, or go straight into one of its games.",
    "shot": "Draw a screen into a PNG file, with no display.",
    "check": "Check YAML files or folders; with none, all that ships.",
    "edit": "Open the stage editor.",
    "share": "Print a stage as one line of text.",
    "import": "Turn a share code, or the original game's JSON stage files, into YAML.",
    "schemas": "Write the JSON Schemas that give editors completion.",
    "playtest": "Have bots play campaign stages, and report.",
    "tune": "Propose the smallest change that reaches a win rate, and the moves for stars.",
    "generate": "Make new campaign stages, which bots have checked and labelled.",
    "deal": "Print deals of tray or link, with their solutions.",
    "resolve": "Say what moves do to positions (JSON Lines in and out).",
    "replay": "Play back a recorded game.",
}
SPEAK_HELP = "speak through the screen reader or the system's voice"
INTERRUPTED = 130


class PlayStoppedError(UserError):
    """The game's window was open, so that is where the player is looking."""

    def __init__(self, reason: UserError) -> None:
        super().__init__(str(reason))
        self.reason = reason


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if words[:1] == ["--speak"]:
        words = [*(words[1:] or ["play"]), "--speak"]
    no_terminal = not words or sys.stderr is None  # As after a double-click.
    output, messages = GuardedStream(sys.stdout), GuardedStream(sys.stderr)
    with redirect_stdout(output), redirect_stderr(messages):
        try:
            status = _run_and_report(words, no_terminal=no_terminal)
        except SystemExit as stop:  # From argparse, also after --help.
            raise SystemExit(_flush(output, messages, int(stop.code or 0))) from None
        return _flush(output, messages, status)


def _flush(output: GuardedStream, messages: GuardedStream, status: int) -> int:
    """A closed pipe leaves the status as it is. Any other loss of output is a failure."""
    output.flush()
    if output.failure:
        messages.write(f"Standard output cannot be written ({output.failure.strerror}).\n")
    messages.flush()
    return status or int(bool(output.failure or messages.failure))


def _run_and_report(words: list[str], *, no_terminal: bool) -> int:
    try:
        try:
            return _run(words or ["play"])
        except PlayStoppedError as stopped:
            _show_error(stopped.reason, in_window=True)
        except UserError as error:
            _show_error(error, in_window=no_terminal)
        except Exception as error:
            from game.cli.crash import log_crash

            _show_error(log_crash(error), in_window=no_terminal)
    except KeyboardInterrupt:
        return INTERRUPTED
    return 1


def _run(words: list[str]) -> int:
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # Or it searches every installed package.
    gc.disable()  # Imported objects live until exit, so the garbage collector is told to skip them.
    try:
        parser = _parser(words[0])
    finally:
        gc.freeze()
        gc.enable()
    arguments = parser.parse_args(words)
    status: int = arguments.run(arguments)
    return status


def _show_error(error: UserError, *, in_window: bool) -> None:
    print(error, file=sys.stderr, flush=True)
    if in_window:
        from game.cli.failure import show_failure

        show_failure(error)


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pho-logic", description="Pho Logic. With no command, it opens the game."
    )
    parser.add_argument("--version", action="version", version=f"pho-logic {__version__}")
    parser.add_argument("--speak", action="store_true", help=SPEAK_HELP)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == chosen:
            module = importlib.import_module(f"game.cli.{'import_' if name == 'import' else name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run, parser=command)
    return parser
