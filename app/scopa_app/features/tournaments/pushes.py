"""Who is told what, by push. It is read off a tournament before and after a change, so no cause can forget to tell."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from sqlalchemy import Connection, select

from scopa_app.features.clubs.access import Club
from scopa_app.features.clubs.names import named
from scopa_app.features.clubs.schema import members
from scopa_app.features.push.messages import reachable, send_to_all
from scopa_app.features.push.service import is_off
from scopa_app.features.tournaments import club_results
from scopa_app.features.tournaments.model import steps
from scopa_app.features.tournaments.model.games import Side, StageGame
from scopa_app.features.tournaments.model.tournament import Tournament
from scopa_app.features.tournaments.play import calls
from scopa_app.features.tournaments.words import WORDS
from scopa_app.wire.fields import DAY

MOST_LINES = 4
"""A push must be small, though one correction may undo many games."""


class PushLine(NamedTuple):
    """`what` is a key of the words, and `about` gives their `names`."""

    what: str
    to: Iterable[str]
    game: StageGame | None = None
    about: Side = ()


def tell(db: Connection, club: Club, before: Tournament, after: Tournament, by: str | None, now: float) -> None:
    """Each person gets one push for one change, and whoever made it gets none."""
    organisers = db.scalars(select(members.c.player).where(members.c.club == club.id, members.c.organiser)).all()
    news = [*_of_entries(before, after, by), *_of_results(before, after), *_of_steps(before, after)]
    _send(db, club, after, news, f"/t/{after.id}", by, now)
    for each in _of_tables(before, after, organisers):
        assert each.game
        path = f"/r/{each.game.room}" if each.what.startswith("come") else f"/t/{after.id}"
        _send(db, club, after, [each], path, by, now, topic=each.game.id)


def tell_cancelled(db: Connection, club: Club, tournament: Tournament, by: str, now: float) -> None:
    _send(db, club, tournament, [PushLine("cancelled", _entered(tournament))], f"/c/{club.id}", by, now)


def _of_entries(before: Tournament, after: Tournament, by: str | None) -> Iterator[PushLine]:
    was, now = _entered(before), _entered(after)
    yield PushLine("entered", now - was if by else ())  # or else two players have been merged
    yield PushLine("withdrawn", () if before.status == "finished" else was - now)
    if after.status == "open" and _terms(before) != _terms(after):
        yield PushLine("changed", now & was)


def _of_results(before: Tournament, after: Tournament) -> Iterator[PushLine]:
    """A table knows its own result, and a game that was never near being played is not missed."""
    playing = {game.id for game in before.in_play}
    for old, new in club_results.changed(before, after):
        if not old or not (old.how or old.id in playing):
            continue
        people = after.players(old.entrants)
        if not new:
            yield PushLine("undone", people, old)
        elif new.how == "played":
            yield PushLine("score", people if old.how or not new.room else (), new)
        else:
            yield PushLine("given" if new.winners else "void" if new.how else "replay", people, new, new.winners)


def _of_steps(before: Tournament, after: Tournament) -> Iterator[PushLine]:
    """A room tells its own players that it is ready."""
    was, now = before.progress, after.progress
    if after.status == "finished":
        if before.status != "finished" or was.champions != now.champions:
            yield PushLine("champions" if now.champions else "over", _entered(after), about=tuple(now.champions))
        return
    playing = {(game.id, was.table_of(game)) for game in before.in_play}
    for game in after.in_play:
        if after.cards == "real" and (game.id, now.table_of(game)) not in playing:
            yield PushLine("table", after.players(game.entrants), game)
    if len(now.rounds) > len(was.rounds):
        yield PushLine("bye", after.players(now.rounds[-1].byes))
    if len(now.stages) > len(was.stages) > 0:
        yield PushLine("out", [each for each in _entered(after) if _is_out(after, each) and not _is_out(before, each)])


def _of_tables(before: Tournament, after: Tournament, organisers: Iterable[str]) -> Iterator[PushLine]:
    for game in after.in_play:
        old = before.progress.games.get(game.id, game)
        if (call := game.call) and call != old.call:
            yield PushLine("called", {*organisers, *after.players(game.sides[1 - call["side"]])}, game)
            if call["claim_at"]:
                what = "come" if after.pace == "live" else "come_slow"
                yield PushLine(what, after.players(game.sides[1 - call["side"]]), game, game.sides[call["side"]])
        if (proposal := game.proposal) and proposal != old.proposal:
            yield PushLine("agree", after.players(game.sides[1 - proposal["side"]]), game)


def _send(
    db: Connection,
    club: Club,
    tournament: Tournament,
    news: Sequence[PushLine],
    path: str,
    by: str | None,
    now: float,
    topic: str = "",
) -> None:
    owed = defaultdict(list)
    for number, each in enumerate(news):
        for player in each.to:
            owed[player].append(number)
    if not (told := reachable(db, owed.keys() - {by or ""})):
        return
    readers = defaultdict(list)  # by their lines, so that what goes to everyone is written once
    for player, turned_off in told.items():
        if wanted := [line for line in owed[player] if news[line].what != "table" or not is_off("table", turned_off)]:
            readers[tuple(wanted[-MOST_LINES:])].append(player)
    names = {key: each["name"] or "?" for key, each in named(db, tournament.people()).items()}
    for numbers, players in readers.items():
        facts = [(news[line].what, _facts(tournament, news[line], names)) for line in numbers]
        words = {
            language: (
                tournament.name or f"{lines['title']} · {club.name}",
                " ".join(lines[what].format_map(values) for what, values in facts),
            )
            for language, lines in WORDS.items()
        }
        send_to_all(db, players, f"tournament-{tournament.id}-{topic}", words, path, now)


def _facts(tournament: Tournament, news: PushLine, names: Mapping[str, str]) -> dict[str, object]:
    def called(side: Side) -> str:
        return " + ".join(names[player] for player in tournament.players(side[:MOST_LINES]))

    wait = calls.wait_seconds(tournament)
    facts = {"names": called(news.about), "minutes": wait // 60, "days": ceil(wait / DAY)}
    if not (game := news.game):
        return facts | {"round": len(tournament.progress.rounds)}
    score = game.score or (game.proposal and game.proposal["score"])
    sides = {"one": called(game.sides[0]), "other": called(game.sides[1])}
    if game.id in (progress := tournament.progress).games:  # one that is undone has no table
        facts |= {"round": progress.round_of(game), "table": progress.table_of(game)}
    return facts | sides | {"score": score}


def _entered(tournament: Tournament) -> set[str]:
    return {
        each for number, entry in enumerate(tournament.entrants) if number not in tournament.withdrawn for each in entry
    }


def _terms(tournament: Tournament) -> object:
    return tournament.stages, tournament.rules, tournament.cards, tournament.pace, tournament.clock


def _is_out(tournament: Tournament, player: str) -> bool:
    return steps.next_step(tournament, player, member=True)["what"] == "out"
