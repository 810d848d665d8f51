import os
import time
from functools import partial

import pytest

from game.jobs import Jobs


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
