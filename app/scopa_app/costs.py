"""What a request has cost so far, wherever its work was done."""

import time
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(slots=True)
class Bill:
    seconds: float = 0


BILL: ContextVar[Bill | None] = ContextVar("bill", default=None)


def charge(seconds: float) -> None:
    if bill := BILL.get():
        bill.seconds += seconds


def metered(work: Callable[[], T], *, writing: bool = False) -> Callable[[], T]:
    """For work that is handed to a thread, which would not know whose it is. A write is charged for the disk too."""
    if not (bill := BILL.get()):
        return work
    timer = time.perf_counter if writing else time.thread_time

    def run() -> T:
        began = timer()
        try:
            return work()
        finally:
            bill.seconds += timer() - began

    return run
