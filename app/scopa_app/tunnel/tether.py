"""Runs a command for as long as standard input stays open.

The server holds the other end of that pipe, and the system closes it however the server ends, `kill -9` included. A
tunnel left behind would publish whatever listened on the port next.
"""

import os
import signal
import subprocess
import sys
import threading

GRACE_SECONDS = 3


def run(command: list[str]) -> int:
    try:
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(str(error))

    def stop_with_the_server() -> None:
        os.read(sys.stdin.fileno(), 1)
        program.terminate()
        try:
            program.wait(GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            program.kill()

    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: program.terminate())
    threading.Thread(target=stop_with_the_server, daemon=True).start()
    return program.wait()


if __name__ == "__main__":
    sys.exit(run(sys.argv[1:]))
