"""Slow thinking, done in another process so that no frame waits for it."""

import os
import queue
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

T = TypeVar("T")
_CANCEL_CHECK_SECONDS = 0.05


@dataclass(eq=False)
class Job:
    work: Callable[[], Any]
    done: Callable[[Any], object]
    cancelled: bool = False

    def cancel(self) -> None:
        """Its `done` will not be called. If it is running, it is stopped."""
        self.cancelled = True
        self.done = _ignore  # The worker's thread may keep this job, and must not keep its screen too.


def _ignore(_: object) -> None:
    pass


class Jobs:
    """One worker, started at the first job. A thread waits on it, and `update` hands the answers over."""

    def __init__(self) -> None:
        self._waiting: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[tuple[Job, Any]] = queue.SimpleQueue()
        self._open: set[Job] = set()
        self._thread: threading.Thread | None = None

    @property
    def busy(self) -> bool:
        return any(not job.cancelled for job in self._open)

    def submit(self, work: Callable[[], T], done: Callable[[T], object]) -> Job:
        """`work` must pickle: a `partial` of a module's function. The worker imports that module."""
        job = Job(work, done)
        self._open.add(job)
        self._waiting.put(job)
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="jobs", daemon=True)
            self._thread.start()
        return job

    def update(self) -> None:
        while not self._answers.empty():
            job, answer = self._answers.get()
            self._open.discard(job)
            if job.cancelled:
                continue
            if isinstance(answer, Exception):
                raise answer
            job.done(answer)

    def close(self) -> None:
        for job in self._open:
            job.cancel()
        if self._thread:
            self._waiting.put(None)
            self._thread.join()
            self._thread = None

    def _serve(self) -> None:
        worker = _Worker()
        while job := self._waiting.get():
            self._answers.put((job, None if job.cancelled else worker.run(job)))
        worker.stop()


class _Worker:
    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Any = None

    def run(self, job: Job) -> Any:
        try:
            if self._process is None:
                self._start()
            self._pipe.send(job.work)
            while not self._pipe.poll(_CANCEL_CHECK_SECONDS):
                if job.cancelled:
                    self.stop()
                    return None
            return self._pipe.recv()
        except (OSError, EOFError):
            # No process could be had, or it was killed. A slower answer is better than none.
            self.stop()
            return _attempt(job.work)

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None

    def _start(self) -> None:
        import multiprocessing  # Not at the start, which is in a hurry.

        # A fork would copy the OpenGL context and the audio thread.
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_work_forever, args=(far_end,), daemon=True)
        process.start()
        far_end.close()
        self._process = process


def _work_forever(pipe: Any) -> None:
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    try:
        while True:
            pipe.send(_attempt(pipe.recv()))
    except (OSError, EOFError):
        return  # The game has gone.


def _attempt(work: Callable[[], Any]) -> Any:
    try:
        return work()
    except Exception as error:
        return error
