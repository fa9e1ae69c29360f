"""Starts a tunnel, starts it again whenever it ends, and stops it."""

import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

from scopa_app.tunnel import tether
from scopa_app.tunnel.programs import Program, TunnelProblem

FIRST_PAUSE, LONGEST_PAUSE = 1, 60


class Run:
    """One life of a tunnel program."""

    def __init__(self, command: list[str]) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-I", tether.__file__, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,  # so that what kills the server's group leaves the tether to clear up
        )

    def lines(self) -> Iterator[str]:
        assert self._process.stdout
        return filter(None, map(str.strip, self._process.stdout))

    def stop(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()
        self._process.wait()


class Keeper:
    def __init__(self, program: Program, origin: str, folder: Path, say: Callable[[str], None]) -> None:
        self._program = program
        self._command = [program.name, *program.arguments(origin, folder)]
        self._say = say
        self._run: Run | None = None
        self._stopping = threading.Event()
        self._launching = threading.Lock()

    def start(self) -> str:
        """The public address, once it leads here."""
        self._program.check()
        with self._launching:
            if self._stopping.is_set():
                raise TunnelProblem("the server is stopping")
            run = self._run = Run(self._command)
        deadline = threading.Timer(self._program.patience, run.stop)
        deadline.start()
        try:
            return self._await_address(run)
        finally:
            deadline.cancel()

    def watch(self, reopened: Callable[[str], None]) -> None:
        threading.Thread(target=self._keep_open, args=[reopened], daemon=True).start()

    def stop(self) -> None:
        with self._launching:
            self._stopping.set()
        if self._run:
            self._run.stop()

    def _await_address(self, run: Run) -> str:
        program, address = self._program, None
        last_words: deque[str] = deque(maxlen=4)
        for line in run.lines():
            if found := program.address.search(line):
                address = found[1]
            elif address and program.ready in line:
                return address
            elif not program.talks:
                last_words.append(line)
            elif not address:
                self._say(f"{program.name}: {line}")
        run.stop()
        raise TunnelProblem("\n  ".join([f"{program.name} did not open a tunnel", *last_words]))

    def _keep_open(self, reopened: Callable[[str], None]) -> None:
        while self._run:
            for _ in self._run.lines():
                pass  # read, or it would block; not shown, since it names the links that people open
            self._run.stop()
            if (address := self._reopen()) is None:
                return
            reopened(address)

    def _reopen(self) -> str | None:
        pause, cause = FIRST_PAUSE, f"{self._program.name} has stopped"
        while not self._stopping.is_set():
            self._say(f"The link is down, and will be tried again in {pause} s: {cause}")
            self._stopping.wait(pause)
            try:
                return self.start()
            except TunnelProblem as problem:
                pause, cause = min(2 * pause, LONGEST_PAUSE), str(problem)
        return None
