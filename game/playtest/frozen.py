"""A frozen game has no Python to start workers with, so `multiprocessing` starts the game itself again."""

import re
import sys

_TRACKER = re.compile(r"from multiprocessing\.resource_tracker import main;main\((\d+)\)")


def serve_if_worker() -> None:
    """Call it before reading the command line. In a process that `multiprocessing` began, it never returns.

    `multiprocessing.freeze_support` does this on Windows alone.
    """
    if not getattr(sys, "frozen", False):
        return
    from multiprocessing import resource_tracker, spawn

    if tracker := _TRACKER.fullmatch(sys.argv[-1]):
        resource_tracker.main(int(tracker[1]))
        sys.exit()
    spawn.freeze_support()
