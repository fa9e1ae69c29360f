"""The tunnel programs: how each is started, and how it tells its address."""

import json
import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


class TunnelProblem(Exception):
    """Why there is no tunnel, in words for the terminal."""


@dataclass(frozen=True)
class Program:
    name: str
    arguments: Callable[[str, Path], list[str]]  # from the server's origin, and a folder for the program's files
    address: re.Pattern[str]
    ready: str  # what it prints once the address leads here
    patience: float  # seconds
    talks: bool = False  # what it prints before that may be a request to the person at the terminal
    check: Callable[[], None] = lambda: None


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


def _quick_tunnel(origin: str, folder: Path) -> list[str]:
    # The rules in someone's own ~/.cloudflared/config.yml would take the place of --url, and answer 404.
    config = folder / "cloudflared.yml"
    config.write_text("no-autoupdate: true\n", encoding="utf-8")
    return ["tunnel", "--config", str(config), "--grace-period", "1s", "--url", origin]


TAILSCALE = Program(
    name="tailscale",
    arguments=lambda origin, _: ["funnel", origin],  # without --bg, the funnel ends with the process
    address=re.compile(r"^(https://[\w.-]+)/$"),
    ready="Press Ctrl+C to exit",
    patience=600,  # the first time, it waits while its owner allows Funnel in a browser
    talks=True,
    check=_check_tailscale,
)
CLOUDFLARED = Program(
    name="cloudflared",
    arguments=_quick_tunnel,
    address=re.compile(r"\|\s+(https://[\w-]+\.trycloudflare\.com)\s"),  # in a box: errors name addresses too
    ready="Registered tunnel connection",
    patience=60,
)
PROGRAMS = (TAILSCALE, CLOUDFLARED)
