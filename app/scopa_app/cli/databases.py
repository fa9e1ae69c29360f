"""Commands that copy the database."""

import os
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from scopa_app.cli.failing import fail
from scopa_app.cli.serve import read_settings

SOURCE_HELP = "A SQLite file or URL; by default the one that `scopa serve` uses."


def backup(
    destination: Annotated[str, typer.Argument(help="A new file, or a folder in which to make a dated one.")],
    database_url: Annotated[str | None, typer.Option(help=SOURCE_HELP)] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
) -> None:
    """Take a consistent copy of the SQLite database, even while people play."""
    from rich.filesize import decimal

    from scopa_app.storage.copying import back_up
    from scopa_app.storage.engines import DatabaseProblem, parse_url

    file = Path(destination).expanduser()
    try:
        if destination.endswith(("/", os.sep)) or file.is_dir():
            file /= f"scopa-{datetime.now(UTC):%Y%m%dT%H%M%SZ}.db"
        back_up(parse_url(database_url or read_settings().database_url), file, overwrite=overwrite)
    except (DatabaseProblem, OSError) as problem:
        fail(problem)
    typer.echo(f"Backed up to {file} ({decimal(file.stat().st_size)}).")


def copy_db(
    target: Annotated[str, typer.Option("--to", help="An empty database: postgresql://user@host/name.")],
    source: Annotated[str | None, typer.Option("--from", help=SOURCE_HELP)] = None,
) -> None:
    """Copy every player, room and match from SQLite to Postgres: all of it, or nothing."""
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID

    from scopa_app.storage.copying import copy_to_postgres
    from scopa_app.storage.engines import DatabaseProblem, parse_url

    bars = Progress("{task.description}", BarColumn(), MofNCompleteColumn())
    tasks: dict[str, TaskID] = {}

    def show(table: str, sent: int, total: int) -> None:
        if table not in tasks:
            bars.start()
            tasks[table] = bars.add_task(table, total=total)
        bars.update(tasks[table], completed=sent)

    try:
        try:
            copied = copy_to_postgres(parse_url(source or read_settings().database_url), parse_url(target), show)
        finally:
            if tasks:
                bars.stop()
    except DatabaseProblem as problem:
        fail(problem)
    typer.echo(f"Copied {copied.rows:,} rows. To use them, give the Postgres URL to `scopa serve --database-url`.")
    if copied.source_in_use:
        typer.echo(
            "A server was still using the SQLite file: what it stored after the copy began is not here.", err=True
        )
