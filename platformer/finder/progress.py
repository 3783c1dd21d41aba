"""Shows on a terminal how the job of each level is getting on."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

Report = Callable[[str], None]
Show = Callable[[int, str | None], None]
"""Takes a job's number, and its state; None once it is done."""

NOTE = "note: "
"""A report that begins so is printed at once, and stays. It is not printed twice."""


@contextmanager
def progress(levels: Sequence[str]) -> Iterator[Show]:
    """The spinners start with the first report, as importing them takes longer than a quick job."""
    spinners: Show | None = None
    noted: set[tuple[int, str]] = set()

    def show(number: int, state: str | None) -> None:
        nonlocal spinners
        if state and state.startswith(NOTE) and (number, state) not in noted:
            noted.add((number, state))
            print(f"{NOTE}{levels[number]}: {state.removeprefix(NOTE)}", file=sys.stderr, flush=True)
        if state and not spinners and sys.stderr.isatty():
            spinners = stack.enter_context(_spinners(levels))
        if spinners:
            spinners(number, state)

    with ExitStack() as stack:
        yield show


@contextmanager
def _spinners(levels: Sequence[str]) -> Iterator[Show]:
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    columns = SpinnerColumn("line"), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    console = Console(stderr=True, soft_wrap=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as lines:
        tasks = [lines.add_task(level, start=False, visible=False) for level in levels]

        def show(number: int, state: str | None) -> None:
            lines.start_task(tasks[number])
            lines.update(tasks[number], description=f"{levels[number]}: {state}", visible=state is not None)

        yield show
