"""`scopa serve --online`: a tunnel for as long as the server runs."""

import os
import shutil
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from scopa_app.cli.failing import fail
from scopa_app.network import origin
from scopa_app.settings import Settings
from scopa_app.tunnel.keeper import Keeper
from scopa_app.tunnel.programs import PROGRAMS, Program, TunnelProblem

LOOPBACK = "127.0.0.1"
WHAT_TO_INSTALL = (
    "to go online, install Tailscale (a free account, and a link that lasts): https://tailscale.com/download\n"
    "or cloudflared (no account, but a new link at every start): https://github.com/cloudflare/cloudflared/releases"
)

say = partial(typer.echo, err=True)


def usable_programs(settings: Settings) -> list[Program]:
    """Best first. Ends the command if it cannot go online."""
    if settings.public_url or settings.public_url_file:
        fail("--online gets its address from the tunnel: leave out --public-url, and unset SCOPA_PUBLIC_URL(_FILE)")
    if settings.host not in (LOOPBACK, "localhost", "0.0.0.0"):
        fail(f"--online needs --host {LOOPBACK} or 0.0.0.0, since the tunnel comes in by {LOOPBACK}")
    found = [each for each in PROGRAMS if settings.tunnel in (None, each.name) and shutil.which(each.name)]
    return found or fail(f"{settings.tunnel} is not on PATH" if settings.tunnel else WHAT_TO_INSTALL)


@contextmanager
def online(settings: Settings, programs: list[Program], announce: Callable[[Settings], None]) -> Iterator[Settings]:
    """Gives the settings to serve with. Calls `announce` again whenever the tunnel has come back."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # uvicorn raises it again, which would skip the clearing up
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="scopa-")))
        for program in programs:
            say(f"Opening a tunnel with {program.name}…")
            keeper = Keeper(program, origin(LOOPBACK, settings.port), folder, say)
            stack.callback(keeper.stop)
            try:
                address = keeper.start()
                break
            except TunnelProblem as problem:
                if program is programs[-1]:
                    fail(problem)
                say(problem)

        # In a file, because the address can change while worker processes run.
        file = folder / "address"
        _publish(address, file)
        os.environ["SCOPA_PUBLIC_URL_FILE"] = str(file)
        if settings.trusted_proxies != "*":
            os.environ["SCOPA_TRUSTED_PROXIES"] = ",".join(filter(None, [settings.trusted_proxies, LOOPBACK]))
        settings = Settings()

        def reopened(address: str) -> None:
            same = address == file.read_text(encoding="utf-8")
            _publish(address, file)
            say("The link works again." if same else "The address has changed: send everyone the new link.")
            announce(settings)

        keeper.watch(reopened)
        yield settings


def _publish(address: str, file: Path) -> None:
    draft = file.with_suffix(".new")
    draft.write_text(address, encoding="utf-8")
    draft.replace(file)
