"""Runs a frame's tasks on Panda3D's task manager, with a time step that the caller gives."""

from collections.abc import Callable

from panda3d.core import AsyncTask, AsyncTaskManager, PythonTask


class Clock:
    def __init__(self) -> None:
        self.now = 0.0
        self.woken_at = 0.0
        """When there was last an input or a beat, which a loop must not sleep through."""
        self._step = 0.0
        self._ticks = 0
        self._tasks = AsyncTaskManager("pho-logic")
        self._error: BaseException | None = None

    @property
    def task_count(self) -> int:
        return self._tasks.get_num_tasks()

    def wake(self) -> None:
        self.woken_at = self.now

    def every_frame(self, update: Callable[[float], object]) -> Callable[[], object]:
        """Returns what stops it."""
        born = self._ticks

        def run() -> int:
            try:
                # One that is added during a tick is run in it too, but that time passed before it began.
                if self._ticks != born:
                    update(self._step)
            except BaseException as error:  # Panda3D would print it, and drop the task.
                self._error = self._error or error
            return AsyncTask.DS_cont

        task = PythonTask(run, "update")
        task.set_args((), False)
        self._tasks.add(task)
        return task.remove

    def tick(self, seconds: float) -> None:
        self._step = seconds
        self._ticks += 1
        self.now += seconds
        self._tasks.poll()
        error, self._error = self._error, None
        if error:
            raise error
