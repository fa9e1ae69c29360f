"""The tunnel programs: how each is started, and how it tells its address."""

import json
import re
import socket
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from scopa_app.runtime.network import answers


class TunnelProblem(Exception):
    """Why there is no tunnel, in words for the terminal."""


@dataclass(frozen=True)
class Launch:
    command: list[str]
    is_connected: Callable[[], bool] = lambda: True  # for a program that lives on when its tunnel has died


@dataclass(frozen=True)
class Program:
    name: str
    launch: Callable[[str, Path], Launch]  # from the server's origin, and a folder for the program's files
    address: re.Pattern[str]
    ready: str  # what it prints once the address leads here
    patience: float  # seconds
    talks: bool = False  # what it prints before that may be a request to the person at the terminal
    check: Callable[[], None] = lambda: None
    look_seconds: float = 1
    recovery_seconds: float = 20  # how long it may take to connect again before another tunnel is opened


def _check_tailscale() -> None:
    """Signed out, `tailscale funnel` fails in words that do not say so."""
    try:
        status = subprocess.run(
            ["tailscale", "status", "--json"], capture_output=True, encoding="utf-8", errors="replace", timeout=20
        )
        if status.returncode:
            raise TunnelProblem(f"Tailscale is not running: {status.stderr.strip()}")
        state = json.loads(status.stdout)["BackendState"]
    except (OSError, subprocess.TimeoutExpired, ValueError, KeyError) as error:
        raise TunnelProblem(f"`tailscale status` gave no answer: {error}") from error
    if state != "Running":
        cause = "not logged in" if state == "NeedsLogin" else f"not connected ({state})"
        raise TunnelProblem(f"Tailscale is {cause}. Run `tailscale up`, then try again")


def _quick_tunnel(origin: str, folder: Path) -> Launch:
    # The rules in someone's own ~/.cloudflared/config.yml would take the place of --url, and answer 404.
    config = folder / "cloudflared.yml"
    config.write_text("no-autoupdate: true\n", encoding="utf-8")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # Left to itself, a quick tunnel tries only QUIC, and many networks block UDP.
    flags = ["--config", str(config), "--protocol", "http2", "--metrics", f"127.0.0.1:{port}", "--grace-period", "1s"]
    # It tries a dead tunnel for ever, and answers 503 at /ready meanwhile.
    return Launch(["cloudflared", "tunnel", *flags, "--url", origin], partial(answers, "127.0.0.1", port, "/ready"))


TAILSCALE = Program(
    name="tailscale",
    launch=lambda origin, _: Launch(["tailscale", "funnel", origin]),  # without --bg, the funnel ends with the process
    address=re.compile(r"^(https://[\w.-]+)/$"),
    ready="Press Ctrl+C to exit",
    patience=600,  # the first time, it waits while its owner allows Funnel in a browser
    talks=True,
    check=_check_tailscale,
)
CLOUDFLARED = Program(
    name="cloudflared",
    launch=_quick_tunnel,
    address=re.compile(r"\|\s+(https://[\w-]+\.trycloudflare\.com)\s"),  # in a box: errors name addresses too
    ready="Registered tunnel connection",
    patience=60,
)
PROGRAMS = (TAILSCALE, CLOUDFLARED)
