import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from itertools import count, islice

import pytest

from game.errors import UserError
from game.jobs import Jobs

UNTIL_RELEASED = "started.touch()\nwhile not released.exists(): pass"
FROZEN_GAME = """\
import os, sys
sys.frozen, sys.executable = True, {executable!r}
from game.jobs import serve_if_worker
serve_if_worker()
assert sys.argv[1:] == ["start"], sys.argv
from game.jobs import Jobs
del __file__
print(os.getpid() not in list(Jobs(2).map([os.getpid] * 4)))
"""


@pytest.fixture
def jobs():
    jobs = Jobs()
    yield jobs
    jobs.close()


def wait_for(jobs):
    while jobs.busy:
        time.sleep(0.01)
        jobs.update()


def test_work_is_done_in_another_process(jobs):
    answers = []
    jobs.submit(os.getpid, answers.append)
    wait_for(jobs)
    assert answers[0] != os.getpid()


def test_a_cancelled_job_is_stopped_and_never_answers(jobs):
    answers = []
    jobs.submit(os.getpid, lambda _: None)
    endless = jobs.submit(partial(time.sleep, 3600), answers.append)
    jobs.submit(partial(pow, 2, 5), answers.append)
    time.sleep(0.2)
    endless.cancel()
    wait_for(jobs)
    assert answers == [32]


def test_an_error_in_the_work_is_raised_in_the_game(jobs):
    jobs.submit(partial(int, "x"), print)
    with pytest.raises(ValueError, match="invalid literal"):
        wait_for(jobs)


def test_cancelling_a_quick_job_keeps_the_process(jobs, tmp_path):
    answers, started, released = [], tmp_path / "started", tmp_path / "released"
    jobs.submit(os.getpid, answers.append)
    quick = jobs.submit(
        partial(exec, UNTIL_RELEASED, {"started": started, "released": released}), answers.append
    )
    jobs.submit(os.getpid, answers.append)
    while not started.exists():
        time.sleep(0.01)
    released.touch()
    quick.cancel()
    wait_for(jobs)
    assert answers == [answers[0]] * 2


def test_a_job_is_answered_even_if_its_worker_was_killed(jobs):
    answers = []
    jobs.submit(os.getpid, answers.append)
    wait_for(jobs)
    os.kill(answers[0], signal.SIGTERM)
    jobs.submit(partial(pow, 2, 5), answers.append)
    wait_for(jobs)
    assert answers[1] == 32


def test_results_come_in_order_from_tasks_without_end():
    with closing(Jobs(2)) as jobs:
        results = jobs.map(partial(pow, number, 2) for number in count())
        assert list(islice(results, 20)) == [number**2 for number in range(20)]


def test_a_worker_that_dies_gives_a_message():
    with pytest.raises(UserError, match="worker process failed"), closing(Jobs(2)) as jobs:
        list(jobs.map([partial(os._exit, 1)]))


def test_an_interrupt_ends_workers_in_the_middle_of_a_task():
    def tasks():
        yield partial(time.sleep, 3600)
        raise KeyboardInterrupt

    before = multiprocessing.active_children()
    with pytest.raises(KeyboardInterrupt), closing(Jobs(2)) as jobs:
        list(jobs.map(tasks()))
    assert multiprocessing.active_children() == before


@pytest.mark.skipif(sys.platform == "win32", reason="it stands in for the executable with a shell script")
def test_a_frozen_game_serves_as_its_own_workers(tmp_path):
    executable, program = tmp_path / "game", tmp_path / "program.py"
    program.write_text(FROZEN_GAME.format(executable=str(executable)))
    executable.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{program}" "$@"\n')
    executable.chmod(0o755)
    result = subprocess.run([executable, "start"], capture_output=True, text=True, timeout=120)
    assert (result.stdout, result.stderr) == ("True\n", "")
