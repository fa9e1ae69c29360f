"""The `scopa` command. Each subcommand imports what it needs when it runs, so that all of them start quickly."""

import typer

from scopa_app.arena import arena
from scopa_app.cli.databases import backup, copy_db
from scopa_app.cli.records import replay, verify
from scopa_app.cli.serve import serve

app = typer.Typer(
    help="Play Scopa with friends, by link.", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)
for command in (serve, backup, copy_db, verify, replay, arena):
    app.command()(command)
