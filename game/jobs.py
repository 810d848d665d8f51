"""Worker processes: for the window's background jobs, and for playtests over all cores."""

import math
import os
import re
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from game.errors import UserError

T = TypeVar("T")

_MAX_PROCESSES = 64
_QUEUED_PER_PROCESS = 4
_POLL_SECONDS = 0.05
_GRACE_SECONDS = 0.25
"""A cancelled job may run on for this long, which costs less than a new process."""


class Job:
    def __init__(self, work: Callable[[], Any], done: Callable[[Any], object] | None = None) -> None:
        self.work, self.done = work, done
        self.answer: Any = None
        self.finished = threading.Event()
        self.deadline = math.inf

    def cancel(self) -> None:
        """Its `done` will not be called."""
        self.done, self.deadline = None, time.monotonic() + _GRACE_SECONDS

    def result(self) -> Any:
        self.finished.wait()
        if isinstance(self.answer, Exception):
            raise self.answer
        return self.answer


class Jobs:
    """Processes start when work arrives, and a thread waits on each. Work and its result must pickle."""

    def __init__(self, processes: int = 1) -> None:
        self._processes = min(processes, _MAX_PROCESSES)
        self._queue: SimpleQueue[Job | None] = SimpleQueue()
        self._submitted: deque[Job] = deque()
        self._threads: list[threading.Thread] = []
        self._is_closing = False

    @property
    def busy(self) -> bool:
        return any(job.done for job in self._submitted)

    def submit(self, work: Callable[[], T], done: Callable[[T], object]) -> Job:
        """Returns at once. A later `update` calls `done`, or raises what `work` raised."""
        self._submitted.append(job := self._enqueue(Job(work, done)))
        return job

    def update(self) -> None:
        while self._submitted and self._submitted[0].finished.is_set():
            job = self._submitted.popleft()
            if job.done:
                job.done(job.result())

    def map(self, tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
        """The results in order. Only a few tasks are taken ahead. With one process, they run in this one."""
        if self._processes == 1:
            yield from (task() for task in tasks)
            return
        pending: deque[Job] = deque()
        for task in tasks:
            pending.append(self._enqueue(Job(task)))
            if len(pending) >= self._processes * _QUEUED_PER_PROCESS:
                yield pending.popleft().result()
        yield from (job.result() for job in pending)

    def close(self) -> None:
        """Drops all work and ends the processes. New work starts them again."""
        self._is_closing = True
        self._submitted.clear()
        self._queue.put(None)
        while self._threads:
            self._threads.pop().join()
        self._queue, self._is_closing = SimpleQueue(), False

    def _enqueue(self, job: Job) -> Job:
        self._queue.put(job)
        if len(self._threads) < self._processes:
            (thread := threading.Thread(target=self._serve, name="jobs", daemon=True)).start()
            self._threads.append(thread)
        return job

    def _serve(self) -> None:
        worker = _Worker(low_priority=self._processes == 1)
        while job := self._queue.get():
            if job.deadline == math.inf and not self._is_closing:
                job.answer = self._run(job, worker)
            job.finished.set()
        self._queue.put(None)  # For the next thread.
        worker.stop()

    def _run(self, job: Job, worker: "_Worker") -> Any:
        try:
            return worker.run(job.work, lambda: self._is_closing or time.monotonic() > job.deadline)
        except (OSError, EOFError):  # The process could not start, or was killed.
            worker.stop()
            if job.done:  # A game must go on, even if this slows its frames.
                return _result_or_error(job.work)
            return UserError("A worker process failed. Try again with fewer --jobs.")
        except Exception as error:  # The work or its result does not pickle.
            return error


class _Worker:
    def __init__(self, *, low_priority: bool) -> None:
        self._low_priority = low_priority
        self._process: Any = None

    def run(self, work: Callable[[], Any], should_stop: Callable[[], bool]) -> Any:
        if self._process is None:
            self._start()
        self._pipe.send(work)
        while not self._pipe.poll(_POLL_SECONDS):
            if should_stop():
                self.stop()
                return None
        return self._pipe.recv()

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None

    def _start(self) -> None:
        from multiprocessing import get_context, resource_tracker  # Imported late, to shorten start-up.

        if sys.platform != "win32":
            # The process inherits this thread's mask, so Ctrl-C prints no traceback even while it starts.
            resource_tracker.ensure_running()  # First, because it unblocks SIGINT.
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        context = get_context("spawn")  # A fork would copy the OpenGL context and the audio thread.
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_worker_main, args=(far_end, self._low_priority), daemon=True)
        with far_end:
            process.start()
        self._process = process


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def serve_if_worker() -> None:
    """A frozen game is its own worker program. In a process that `multiprocessing` began, this never returns.

    Call it before reading the command line. `multiprocessing.freeze_support` does this on Windows alone.
    """
    from multiprocessing import resource_tracker, spawn

    if tracker := re.fullmatch(r"from multiprocessing\.resource_tracker .*;main\((\d+)\)", sys.argv[-1]):
        resource_tracker.main(int(tracker[1]))
        sys.exit()
    spawn.freeze_support()


def _worker_main(pipe: Any, low_priority: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if low_priority and sys.platform != "win32":
        os.nice(5)
    with suppress(OSError, EOFError):  # The parent has gone.
        while True:
            pipe.send(_result_or_error(pipe.recv()))


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _result_or_error(work: Callable[[], Any]) -> Any:
    try:
        return work()
    except Exception as error:
        return error
