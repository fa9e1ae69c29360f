"""A club's standings and matches as CSV, streamed a page at a time."""

from collections.abc import AsyncIterator, Sequence
from datetime import UTC, datetime
from typing import Any

from fastapi import APIRouter
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection, Row, select, tuple_

from scopa_app.features.clubs.access import Club
from scopa_app.features.clubs.dependencies import Seen
from scopa_app.features.clubs.names import named, namesakes
from scopa_app.features.clubs.schema import members, seasons, tallies
from scopa_app.features.clubs.scores import results, standings
from scopa_app.features.history.exports.downloads import Reader, csv_download
from scopa_app.features.history.exports.namesakes import numbered
from scopa_app.features.history.exports.regions import Region
from scopa_app.features.history.exports.spreadsheet import NAMELESS, as_date, as_text, header, line, yes_or_no
from scopa_app.web.dependencies import Batches, Caller, CurrentPlayer, Links
from scopa_app.web.lazy_routes import LazyRoute
from scopa_app.wire.api import Identity

STANDINGS = "season,season_name,kind,place,player,partner,played,won,scopas,rated,rating,unsure"
MATCHES = (
    "ended_at,season,game,winners,winners_points,losers,losers_points,other_losers,other_points,"
    "rated,swap,link,real_cards"
)
PAGE = 40

router = APIRouter(
    prefix="/api/clubs/{code}",
    tags=["clubs"],
    default_response_class=StreamingResponse,
    responses={200: {"content": {"text/csv": {}}}},
    route_class=LazyRoute,
)


@router.get("/standings.csv")
async def standings_csv(
    club: Seen, reader: CurrentPlayer, caller: Caller, batches: Batches, region: Reader
) -> StreamingResponse:
    """Every season, the latest first: its players, and then all of its pairs."""

    async def chunks() -> AsyncIterator[bytes]:
        yield header(STANDINGS, region)
        names, titles = await batches.read(_names, club, reader.id), await batches.read(_titles, club)
        for season in range(club.season, 0, -1):
            for pairs in (False, True):
                count, place, last = 0, 0, None
                while rows := await batches.read(_standings_page, club, season, pairs, last):
                    title, lines = as_text(titles.get(season, ""), region), []
                    for row in rows:
                        count += 1
                        place = place if last and (last.merit, last.wins) == (row.merit, row.wins) else count
                        lines.append(line((season, title, *_standing(row, place, names, region)), region))
                        last = row
                    yield "".join(lines).encode()

    return _download(caller, club, "standings", chunks())


@router.get("/matches.csv")
async def matches_csv(
    club: Seen, reader: CurrentPlayer, caller: Caller, batches: Batches, links: Links, region: Reader
) -> StreamingResponse:
    """One row for each match, the latest first."""

    async def chunks() -> AsyncIterator[bytes]:
        yield header(MATCHES, region)
        names, origin, last = await batches.read(_names, club, reader.id), links.share_origin()[0], None
        while page := await batches.read(results.latest, club.id, PAGE, last):
            yield "".join(line(_match(each, names, origin, region), region) for each in page).encode()
            last = page[-1].result

    return _download(caller, club, "matches", chunks())


def _download(caller: Caller, club: Club, what: str, chunks: AsyncIterator[bytes]) -> StreamingResponse:
    club.require_member()
    return csv_download(caller, f"club-{what}", chunks)


def _names(db: Connection, club: Club, reader: str) -> dict[str, str]:
    """Of members past and present, with namesakes numbered as on the reader's screens."""
    past = select(tallies.c.player).where(tallies.c.club == club.id, ~tallies.c.pair)
    ids = db.scalars(select(members.c.player).where(members.c.club == club.id).union(past))
    people, shared = named(db, ids), namesakes(db, reader)
    return {each: numbered(who["name"], each, shared.get(who["name"], ())) for each, who in people.items()}


def _titles(db: Connection, club: Club) -> dict[int, str]:
    return dict(db.execute(select(seasons.c.number, seasons.c.name).where(seasons.c.club == club.id)).all())


def _standings_page(db: Connection, club: Club, season: int, pairs: bool, last: Row[Any] | None) -> Sequence[Row[Any]]:
    query = standings.ranked(club.id, season, pairs=pairs, over=season < club.season)
    if last:
        query = query.where(tuple_(*standings.BEST_FIRST) < tuple(last._mapping[each] for each in standings.BEST_FIRST))
    return db.execute(query.limit(PAGE)).all()


def _standing(row: Row[Any], place: int, names: dict[str, str], region: Region | None) -> tuple[object, ...]:
    shown = standings.standing(row, place)
    player, partner = (as_text(each and (names.get(each) or NAMELESS), region) for each in (row.player, row.partner))
    rating = (shown["rating"], yes_or_no(shown["unsure"])) if row.rated else ("", "")
    return (
        "pair" if row.pair else "player",
        place,
        player,
        partner,
        row.matches,
        row.wins,
        row.scopas,
        row.rated,
        *rating,
    )


def _match(counted: results.Counted, names: dict[str, str], origin: str, region: Region | None) -> tuple[object, ...]:
    def side(people: Sequence[Identity]) -> str:
        return " + ".join(names.get(each["id"]) or each["name"] or NAMELESS for each in people)

    result = counted.result
    sides = [(side(people), total) for people, total in zip(result["sides"], result["totals"], strict=True)]
    winners, losers, *others = sides.pop(result["winner"]), *sides
    ended = datetime.fromtimestamp(result["at"], UTC).isoformat(timespec="seconds")
    return (
        *(as_date(ended, region) if region else ended, counted.season, result["preset"]),
        *(as_text(winners[0], region), winners[1], as_text(losers[0], region), losers[1]),
        as_text(" / ".join(people for people, _ in others), region),
        others[0][1] if len(others) == 1 else as_text(" / ".join(str(total) for _, total in others), region),
        *(yes_or_no(result["rated"]), yes_or_no(result["swap"]), f"{origin}/m/{result['match']}"),
        yes_or_no(result["real_cards"]),
    )
