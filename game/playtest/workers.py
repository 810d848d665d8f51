"""Shares games out among processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Self, TypeVar

from game.errors import UserError

T = TypeVar("T")

MAX_JOBS = 61
"""Windows can wait for no more."""
_WAITING_PER_JOB = 4


def cores() -> int:
    if sys.platform == "linux":
        return min(len(os.sched_getaffinity(0)), MAX_JOBS)
    return min(os.cpu_count() or 1, MAX_JOBS)


def batches(numbers: range, size: int) -> Iterator[range]:
    return (numbers[start : start + size] for start in range(0, len(numbers), size))


class Workers:
    """A context manager. One job means no other process at all."""

    def __init__(self, jobs: int) -> None:
        self._jobs = min(jobs, MAX_JOBS)
        self._others = set(multiprocessing.active_children())
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        if self._jobs > 1:
            # Windows and macOS can only spawn. Doing so everywhere means that one way is tested.
            self._pool = ProcessPoolExecutor(self._jobs, multiprocessing.get_context("spawn"), _settle_in)
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        if self._pool is None:
            return
        if error_type:
            for worker in set(multiprocessing.active_children()) - self._others:
                worker.terminate()
        self._pool.shutdown()

    def run(self, tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
        """The results, in the order of the tasks. Only a few tasks exist at a time, however many come."""
        if self._pool is None:
            yield from (task() for task in tasks)
            return
        waiting: deque[Future[T]] = deque()
        try:
            for task in tasks:
                with _interrupt_held_back():
                    waiting.append(self._pool.submit(task))
                if len(waiting) >= self._jobs * _WAITING_PER_JOB:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except (BrokenProcessPool, OSError) as error:
            raise UserError("A worker process failed. Try again with fewer --jobs.") from error


@contextmanager
def _interrupt_held_back() -> Iterator[None]:
    """A worker that starts in here is deaf to Ctrl-C from its first instant, and so prints no traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot dismiss its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
