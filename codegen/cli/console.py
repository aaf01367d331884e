"""Output for people. Results go to stdout, and progress to stderr."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SECONDS_BETWEEN_LOG_LINES = 15


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


@contextmanager
def progress(title: str | None, total: int) -> Iterator[Callable[[int, int], None]]:
    """Gives a function that takes the steps done and the total.

    A terminal gets a bar that goes away when done. A log gets a line now and then.
    Without a title, nothing is shown.
    """
    if title and sys.stderr.isatty():
        from rich.console import Console  # noqa: PLC0415 - slow to import, and logs never need it
        from rich.progress import MofNCompleteColumn, Progress  # noqa: PLC0415

        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(title, total=total)
            yield lambda done, steps: bar.update(task, completed=done, total=steps)
        return

    last = time.monotonic()

    def log(done: int, steps: int) -> None:
        nonlocal last
        if title and time.monotonic() - last > _SECONDS_BETWEEN_LOG_LINES:
            last = time.monotonic()
            note(f"{title}: {done} of {steps}")

    yield log
