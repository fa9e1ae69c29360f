"""Routes that look back. A list is the caller's own; one match is open to whoever has its unguessable id."""

from typing import Annotated, TypeAlias

from fastapi import APIRouter, Query

from scopa_app.records.deals import finished_deal, frames, not_their_own, replay, review_state
from scopa_app.rooms.table_view import sheet
from scopa_app.storage import evening, history, statistics
from scopa_app.web import studying
from scopa_app.web.visit import Caller
from scopa_app.wire.errors import Refusal
from scopa_app.wire.history import DealReview, MatchPage, MatchReport, Replay, Result, RoomHistory, Statistics
from scopa_app.wire.record import Record
from scopa_engine.coach.reviewing import own_plays

REVIEW_SECONDS = studying.REVIEW_SECONDS

router = APIRouter(prefix="/api", tags=["history"])
Limit: TypeAlias = Annotated[int, Query(ge=1, description="At most 100 are given")]
Word: TypeAlias = Annotated[str, Query(pattern=r"^[\w ]{0,64}$")]


@router.get("/matches")
async def my_matches(
    visit: Caller,
    limit: Limit = 20,
    cursor: str = "",
    opponent: Word = "",
    preset: Word = "",
    result: Result | None = None,
) -> MatchPage:
    """Newest first, unfinished ones too. `opponent` is a player's id."""
    if visit.player is None:
        return {"matches": [], "next": None}
    wanted = history.Filter(opponent.strip(), preset.strip().lower(), result)
    return await visit.database.read(history.matches_of, visit.player.id, wanted, limit, cursor)


@router.get("/stats")
async def my_statistics(visit: Caller) -> Statistics:
    return await visit.database.read(statistics.statistics_of, visit.player_id or "")


@router.get("/rooms/{code}/history")
async def room_history(code: str, visit: Caller, limit: Limit = 20, cursor: str = "") -> RoomHistory:
    code, database = (await visit.room(code)).room.code, visit.database
    page = await database.read(history.matches_in, code, visit.player_id, limit, cursor)
    tally = await database.read(statistics.standings, code, "room")
    return {**page, "tally": tally, "evening": await database.read(evening.running_score, code)}


@router.get("/matches/{match_id}")
async def match_record(match_id: str, visit: Caller) -> Record:
    """The record, with finished deals only."""
    database = visit.database
    return await database.read(history.record, await database.read(history.summary, match_id, None))


@router.get("/matches/{match_id}/report")
async def match_report(match_id: str, visit: Caller) -> MatchReport:
    database = visit.database
    summary = await database.read(history.summary, match_id, visit.player_id)
    record = await database.read(history.record, summary)
    twins = await database.read(history.twins, summary, visit.player_id)
    return {"match": summary, "sheets": list(map(sheet, replay(record))), "notes": record["notes"], "twins": twins}


@router.get("/matches/{match_id}/deals/{number}/replay")
async def deal_replay(match_id: str, number: int, visit: Caller) -> Replay:
    return {"frames": frames(match_id, finished_deal(await match_record(match_id, visit), number))}


@router.get("/matches/{match_id}/deals/{number}/review")
async def deal_review(match_id: str, number: int, seat: Annotated[int, Query(ge=0)], visit: Caller) -> DealReview:
    """One seat's clear mistakes, judged on what it could know at the time."""
    summary = await visit.database.read(history.summary, match_id, visit.player_id)
    record = await visit.database.read(history.record, summary)
    match = finished_deal(record, number)
    if seat >= match.rules.players:
        raise Refusal("no_such_seat", f"The seats of this match are numbered 0 to {match.rules.players - 1}")
    unchosen = not_their_own(record, match, seat, summary)
    review = await studying.Student(visit, match_id, match).review(seat, unchosen)
    judged = len(own_plays(match, seat, unchosen))
    return {**review_state(match, review, record=record), "match": summary, "judged": judged}
