"""Telling people what has been said of their match."""

from collections.abc import Iterable

from sqlalchemy import Connection, select

from scopa_app.features.clubs.care import PREFIX
from scopa_app.features.clubs.schema import members
from scopa_app.features.history.wire import RealScore
from scopa_app.features.people import blocks
from scopa_app.features.push.messages import send_to_all
from scopa_app.features.results.entry import EnteredResult
from scopa_app.features.results.words import WORDS, ResultNews
from scopa_app.players import guests, identities


def tell(
    db: Connection, entry: EnteredResult, news: ResultNews, people: Iterable[str], score: RealScore, now: float
) -> None:
    """A guest's news goes to whoever has them in care."""
    carers = {carer for player in people for carer in guests.carers_of(db, player) or [player]}
    organisers = select(members.c.player).where(members.c.organiser, (PREFIX + members.c.club).in_(carers))
    told = (carers | set(db.scalars(organisers))) - {entry.actor}
    names = [" + ".join(seat.name for seat in entry.seats if seat.side == side) for side in range(len(score["totals"]))]
    body = ", ".join(f"{name} {total}" for name, total in zip(names, score["totals"], strict=True))
    name = identities.player(db, entry.actor).name
    words = {language: (titles[news].format(name=name), body) for language, titles in WORDS.items()}
    path = f"/m/{entry.row.id}" if news == "corrected" else "/"
    send_to_all(db, told - blocks.deaf_to(db, entry.actor, told), f"result-{entry.row.id}", words, path, now)
