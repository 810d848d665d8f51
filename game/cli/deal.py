"""`pho-logic deal`: prints deals with their solutions, a line of JSON for each."""

import argparse
import json

from game.cli.streams import output_is_lost
from game.content.games import spec_of

_DEALERS = ("tray", "link")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=_DEALERS)
    parser.add_argument("--level", required=True, metavar="NAME")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the first deal's seed (default: 0)")
    parser.add_argument("--count", type=int, default=1, metavar="N", help="how many deals (default: 1)")
    parser.add_argument("--fall", action="store_true", help="link only: tiles fall into the gaps")


def run(arguments: argparse.Namespace) -> int:
    if arguments.count < 0:
        arguments.parser.error("--count cannot be negative")
    if arguments.fall and arguments.game != "link":
        arguments.parser.error("--fall is for link; on the tray, tiles always fall")
    dealer = spec_of(arguments.game).dealer
    assert dealer
    deal = dealer(arguments.level, arguments.fall)
    for seed in range(arguments.seed, arguments.seed + arguments.count):
        dealt = deal(seed)
        print(json.dumps({"seed": seed, "board": dealt.rows, "solution": dealt.solution}), flush=True)
        if output_is_lost():
            break
    return 0
