import multiprocessing
import os
import subprocess
import sys
import time
from functools import partial
from itertools import count, islice

import pytest

from game.errors import UserError
from game.playtest.workers import Workers

FROZEN_GAME = """\
import os, sys
sys.frozen, sys.executable = True, {executable!r}
from game.playtest.frozen import serve_if_worker
serve_if_worker()
assert sys.argv[1:] == ["start"], sys.argv
from game.playtest.workers import Workers
del __file__
with Workers(2) as workers:
    print(os.getpid() not in workers.run([os.getpid] * 4))
"""


def test_results_come_in_order_from_tasks_without_end():
    with Workers(2) as workers:
        results = workers.run(partial(pow, number, 2) for number in count())
        assert list(islice(results, 20)) == [number**2 for number in range(20)]


def test_a_worker_that_dies_gives_a_message():
    with pytest.raises(UserError, match="worker process failed"), Workers(2) as workers:
        list(workers.run([partial(os._exit, 1)]))


def test_an_interrupt_ends_workers_in_the_middle_of_a_task():
    def tasks():
        yield partial(time.sleep, 3600)
        raise KeyboardInterrupt

    before = multiprocessing.active_children()
    with pytest.raises(KeyboardInterrupt), Workers(2) as workers:
        list(workers.run(tasks()))
    assert multiprocessing.active_children() == before


@pytest.mark.skipif(sys.platform == "win32", reason="it stands in for the executable with a shell script")
def test_a_frozen_game_serves_as_its_own_workers(tmp_path):
    executable, program = tmp_path / "game", tmp_path / "program.py"
    program.write_text(FROZEN_GAME.format(executable=str(executable)))
    executable.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{program}" "$@"\n')
    executable.chmod(0o755)
    result = subprocess.run([executable, "start"], capture_output=True, text=True, timeout=120)
    assert (result.stdout, result.stderr) == ("True\n", "")
