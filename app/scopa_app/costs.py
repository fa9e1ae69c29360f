"""What a request has cost so far, wherever its work was done."""

import time
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

OTHER_PROCESS_RATE = 0.1
"""No move waits for a process that reviews or draws, so its seconds are cheap."""

LONGEST_SYNC_SECONDS = 0.005
"""A write that waits longer than this is held up by someone else."""


@dataclass(slots=True)
class Bill:
    seconds: float = 0
    inherited: bool = True
    """Whether the tasks that the request starts work for it."""
    running: bool = False
    """True only while the request's own task runs, which tells it from those that have inherited its context."""
    querying: bool = False
    """Whether its latest step handed work to a thread."""


BILL: ContextVar[Bill | None] = ContextVar("bill", default=None)


def charge(seconds: float) -> None:
    """For work that was done in another process."""
    if (bill := BILL.get()) and (bill.running or bill.inherited):
        bill.seconds += seconds * OTHER_PROCESS_RATE


def metered(work: Callable[[], T], *, writing: bool = False) -> Callable[[], T]:
    """For work that is handed to a thread, which would not know whose it is. A write is charged for the disk too.

    A task that writes, as the writer of all rooms does, is never working for the request that happened to start it.
    """
    if not (bill := BILL.get()) or not (bill.running or (bill.inherited and not writing)):
        return work
    bill.querying = True

    def run() -> T:
        began, cpu_before = time.perf_counter(), time.thread_time()
        try:
            return work()
        finally:
            cpu = time.thread_time() - cpu_before
            bill.seconds += min(time.perf_counter() - began, cpu + LONGEST_SYNC_SECONDS) if writing else cpu

    return run
