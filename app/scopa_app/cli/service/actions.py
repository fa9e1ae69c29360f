"""What each `scopa service` command does, whichever the service manager."""

import os
import platform
import shlex
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeAlias

import typer

from scopa_app.cli.errors import fail
from scopa_app.cli.online import usable_programs
from scopa_app.cli.owner import announce_to_owner
from scopa_app.cli.serve import FLEETING, MAY_CHANGE, check_port, read_settings
from scopa_app.cli.service.programs import attempt
from scopa_app.cli.service.setup import Setup, choose, forget, saved, typed
from scopa_app.runtime.network import answers, lasts, link_lasts, share_origin
from scopa_app.settings import Settings
from scopa_app.storage.engines import DatabaseProblem, connection_to, is_sqlite, parse_url
from scopa_app.storage.site import announced_address
from scopa_app.storage.sqlite.backups import Backups

if TYPE_CHECKING:
    from scopa_app.cli.service.launchd import Launchd
    from scopa_app.cli.service.systemd import Systemd

Manager: TypeAlias = "Systemd | Launchd"

START_SECONDS = 30
ON_WINDOWS = (
    "there is no service for Windows. In Task Scheduler, create a task that starts at start-up, whether or not\n"
    "you are logged on, with no time limit, and have it run scopa.exe with `serve` and your flags. Or use Docker:\n"
    "see docs/hosting/setup.md"
)


def install(flags: dict[str, str], only_print: bool) -> None:
    with _manager() as manager:
        before = saved() or Setup()
        setup, settings = choose(flags, before)
        if only_print:
            typer.echo(manager.unit(setup), nl=False)
            return
        if settings.online:
            usable_programs(settings)
        port_before = int(before.as_variables().get("SCOPA_PORT", Settings.model_fields["port"].default))
        if not (settings.port == port_before and manager.file.exists() and manager.is_running()):
            check_port(settings)
        manager.prepare(setup)
        setup.save()
        manager.install(setup)
        typer.echo(f"Installed {manager.file}. Scopa now starts at boot, as the user {manager.user}.")
        if os.geteuid() == 0:
            typer.echo("An ordinary user would be safer than root, and can install it the same way.")
        _wait_for(manager, setup, settings)


def status() -> None:
    with _installed() as (manager, setup, settings):
        if not manager.is_running():
            _describe(manager, setup, settings)
            fail(f"the service is not running. To start it: {typed('service start')}\n{_log(manager)}")
        if not _answers(settings):
            _describe(manager, setup, settings)
            fail(f"the service is running, but does not answer yet.\n{_log(manager)}")
        _announce(settings)
        _describe(manager, setup, settings)


def start() -> None:
    with _installed() as (manager, setup, settings):
        if not manager.is_running():
            check_port(settings)
        manager.start()
        _wait_for(manager, setup, settings)


def stop() -> None:
    with _installed() as (manager, _, _):
        manager.stop()
        typer.echo(f"Stopped until the next boot, or: {typed('service start')}")


def remove() -> None:
    with _manager() as manager:
        if not manager.file.exists():
            typer.echo(f"The user {manager.user} has no service to remove.")
        else:
            manager.remove()
            typer.echo("The service is removed. Its data and backups stay.")
            if file := (saved() or Setup()).flags.get("database_url"):
                typer.echo(f"Data:    {file}")
        forget()


@contextmanager
def _manager() -> Iterator[Manager]:
    if platform.system() == "Windows":
        fail(ON_WINDOWS)
    if os.geteuid() == 0 and os.environ.get("SUDO_USER", "root") != "root":
        fail(
            f"run this as {os.environ['SUDO_USER']}, without sudo: the server would run as root, and without your data"
        )
    from scopa_app.cli.service.launchd import Launchd
    from scopa_app.cli.service.systemd import Systemd

    try:
        yield Launchd() if platform.system() == "Darwin" else Systemd()
    except (DatabaseProblem, OSError) as problem:
        fail(problem)


@contextmanager
def _installed() -> Iterator[tuple[Manager, Setup, Settings]]:
    """With the service's settings, whatever this shell's are."""
    with _manager() as manager:
        if not (setup := saved()) or not manager.file.exists():
            fail(f"the user {manager.user} has no service. To install it: {typed('service install')}")
        os.environ.update({name: "" for name in os.environ if name.startswith("SCOPA_")} | setup.as_variables())
        yield manager, setup, read_settings()


def _wait_for(manager: Manager, setup: Setup, settings: Settings) -> None:
    deadline = time.monotonic() + START_SECONDS
    while not (up := _answers(settings)) and time.monotonic() < deadline:
        if not manager.is_running():
            _describe(manager, setup, settings)
            fail(f"the service did not come up, and will keep trying.\n{_log(manager)}")
        time.sleep(0.2)
    if up:
        address = _announce(settings)
        if sys.stdout.isatty():  # the service itself prints no link, since its output is a log
            announce_to_owner(settings, address)
    else:  # a long upgrade, or Tailscale waiting for its owner's consent at a link in the log
        typer.echo(
            f"It is running, but does not answer yet. {_log(manager)}\nLook again with: {typed('service status')}"
        )
    _describe(manager, setup, settings)


def _answers(settings: Settings) -> bool:
    return answers({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host), settings.port, "/healthz")


def _announce(settings: Settings) -> str:
    address, reach = share_origin(settings)
    caution = "" if link_lasts(settings, address) else MAY_CHANGE
    if settings.online:
        address = _tunnel_address(settings) or address
        caution = "" if lasts(address) else FLEETING
    elif reach == "computer":
        caution = "That is for this computer only. For others, install it again with --online, or --host 0.0.0.0."
    typer.echo(f"Scopa is running at {address}\n{caution}".strip())
    return address


def _tunnel_address(settings: Settings) -> str | None:
    with connection_to(parse_url(settings.database_url), writing=False) as db:
        return announced_address(db)


def _describe(manager: Manager, setup: Setup, settings: Settings) -> None:
    command = setup.command()
    typer.echo(f"Runs:    scopa {shlex.join(command[command.index('serve') :])}")
    if is_sqlite(url := parse_url(settings.database_url)):
        typer.echo(f"Data:    {url.database}\nBackups: {Backups(url, settings.backup_dir).folder}")
    else:
        typer.echo(f"Data:    the Postgres database {url.database}")
    typer.echo(f"Log:     {shlex.join(manager.read_log)}")
    typer.echo(f"Owner:   for a link that makes you the site's owner, run {typed('owner')}")


def _log(manager: Manager) -> str:
    return f"Its log ends:\n{attempt(*manager.read_log).stdout.rstrip()}"
