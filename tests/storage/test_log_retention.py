"""Old rows of the log go, and nothing that read them misses them."""

from sqlalchemy import func, select

from scopa_app.storage import log_retention, room_log
from scopa_app.storage.schema import log, metadata
from tests.support.client import command
from tests.support.clock import DAY, HOUR, WEEK, FakeClock
from tests.support.features.identities import key_of, redeem
from tests.support.in_process import in_a_loop, play_deal, serving
from tests.support.pure_room import PureRoom
from tests.support.uptime import stay_up


async def rows_after(site, seconds):
    """A sweep plans the job for a day later."""
    for step in (HOUR, seconds - HOUR):
        await stay_up(site, step)
        await site.clock.advance(6)
    return await site.hub.database.read(lambda db: db.scalar(select(func.count()).select_from(log)))


async def send(person, code, sent):
    return (await person.request("POST", f"/api/rooms/{code}/commands", sent)).json()


async def poll(person, code, query=""):
    return (await person.get(f"/api/rooms/{code}/poll{query}"))["messages"]


@in_a_loop
async def test_a_repeat_is_known_for_a_week_of_uptime_and_then_the_rows_go(database_url, monkeypatch):
    monkeypatch.setattr(log_retention, "ROWS_AT_ONCE", 10)
    async with serving(database_url, clock := FakeClock()) as site:
        code, (ada, bea) = await site.started(target=1)
        ack = await send(ada, code, said := command("say", text="ciao"))
        await play_deal(code, [ada, bea])
        before = await ada.look(code)
    await clock.leap(91 * DAY)
    async with serving(database_url, clock) as site:
        ada, bea = ada.on(site), bea.on(site)
        assert await rows_after(site, WEEK - 2 * DAY) == before["seq"]
        assert await send(ada, code, said) == ack
        assert await rows_after(site, 3 * DAY) == 2  # the last of each, one of which is the snapshot's
    async with serving(database_url, clock) as site:
        ada, bea = ada.on(site), bea.on(site)
        assert (await ada.look(code))["match"] == before["match"]
        assert await site.hub.database.read(room_log.rooms_of, bea.id) == [code]
        await ada.request("DELETE", "/api/me")
        assert ada.id not in [seat and seat["player"] for seat in (await bea.look(code))["seats"]]


@in_a_loop
async def test_a_deal_left_half_way_goes_on_and_an_old_stamp_is_no_restore(database_url):
    async with serving(database_url, clock := FakeClock()) as site:
        code, (ada, bea) = await site.started()
        await bea.do(code, "say", text="my last word")
        kept = (await poll(bea, code))[1]["stamp"]
        await send(ada, code, said := command("say", text="ciao", stamp=kept))
        trimmed = (await poll(bea, code))[1]["stamp"]
        await ada.do(code, "say", text="ciao again")
        await ada.play(code)
        assert await rows_after(site, WEEK + DAY) == 3
    async with serving(database_url, clock) as site:
        ada, bea = ada.on(site), bea.on(site)
        hello, state, *_ = await poll(bea, code, f"?since={kept}&since={trimmed}")
        assert (hello["restored"], state["match"]["ply"]) == (False, 1)
        assert (await poll(bea, code, f"?since={state['seq'] + 1}-1"))[0]["restored"]
        assert (await send(ada, code, said))["code"] == "stale_ply", "it can no longer be told from a new one"
        await bea.do(code, "play", ply=1, stamp=state["stamp"], **state["match"]["legal"][0])


@in_a_loop
async def test_a_server_that_is_weeks_behind_cannot_write_where_a_row_has_gone(database_url):
    async with serving(database_url, FakeClock()) as site:
        table, write = PureRoom(), site.hub.database.write
        for _ in range(3):
            table.do("North", "say", text="ciao")
        for change in table.changes:
            await write(room_log.append, [change], {})
        await write(lambda db: db.execute(log.delete().where(log.c.seq < table.seq)))
        for stale in table.changes[:2]:  # the first would open the room again, as a second tap on the daily deal does
            assert await write(room_log.append, [stale], {}) == [False]
        assert (await write(room_log.since, table.room.code, 0)).snapshot == (table.seq, table.room)


@in_a_loop
async def test_a_trimmed_room_still_follows_a_renaming_a_merge_and_a_deletion_and_expires_nobody(sqlite_url):
    def everything(db):
        return str([db.execute(select(table)).all() for table in metadata.sorted_tables])

    async with serving(sqlite_url, FakeClock(grain=HOUR)) as site:
        code, (ada, bea) = await site.started(target=1)
        watcher = await site.person("Quaglia the watcher")
        await watcher.do(code, "watch")
        await watcher.do(code, "say", text="ciao")
        await play_deal(code, [ada, bea])
        assert await rows_after(site, 5 * WEEK) <= 4
        assert [(await each.get("/api/me"))["player"]["id"] for each in (ada, watcher)] == [ada.id, watcher.id]

        assert (await ada.request("PATCH", "/api/me", {"name": "Quaglia"})).is_success
        assert "Quaglia" in [seat["name"] for seat in (await bea.look(code))["seats"]]
        twin = await site.person("Quaglia again")
        await redeem(ada, await key_of(twin), merge=True)
        assert (await twin.look(code))["you"] is not None
        await rows_after(site, 2 * WEEK)
        for person in (twin, watcher):
            assert (await person.request("DELETE", "/api/me")).is_success
        assert "Quaglia" not in await site.hub.database.read(everything)
