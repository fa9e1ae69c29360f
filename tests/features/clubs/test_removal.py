"""Someone who is removed from a club is out of its rooms."""

from runpy import run_path

from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import select

from scopa_app.features.clubs import membership
from scopa_app.features.clubs.rooms import removal
from scopa_app.features.clubs.schema import counted
from scopa_app.features.tournaments import CLUB_HOOKS
from scopa_app.players.merge_store import SECOND_LOOK_SECONDS
from scopa_app.runtime.paths import MIGRATIONS
from scopa_app.storage import jobs
from tests.support.features.clubs import a_club, done
from tests.support.features.identities import key_of, redeem
from tests.support.in_process import in_a_loop


@in_a_loop
async def test_they_lose_their_seats_and_powers_there_until_they_are_let_back(database_url):
    async with a_club(database_url, 3) as club:
        boss, rogue, zia = club.people
        hosted, full = await club.table(rogue, zia), await club.table(boss, zia)
        await rogue.do(full, "queue", wanted=True)
        private = (await done(rogue, "POST", "/api/rooms", {}))["code"]
        await done(boss, "DELETE", f"{club.path}/members/{rogue.id}")

        assert [(await rogue.look(code))["you"] for code in (hosted, private)] == [None, 0]
        await zia.do(hosted, "set_options", name="Mine now")
        for kind, fields in (("sit", {}), ("set_options", {"locked": True}), ("say", {"text": "ciao"})):
            assert (await rogue.send(hosted, kind, **fields))["code"] == "removed"
        await zia.do(full, "leave")
        assert (await boss.look(full))["seats"][1] is None
        seq = (await zia.look(hosted))["seq"]
        await club.site.clock.advance(SECOND_LOOK_SECONDS + 2)
        assert (await zia.look(hosted))["seq"] == seq

        await done(boss, "DELETE", f"{club.path}/removed/{rogue.id}")
        await rogue.do(hosted, "sit")


@in_a_loop
async def test_a_bot_finishes_their_match_which_moves_no_rating(sqlite_url):
    async with a_club(sqlite_url, 2) as club:
        boss, rogue = club.people
        await club.start(code := await club.table(boss, rogue))
        # As if the server were killed after the commit, so that only the due work is left.
        await club.site.hub.database.write(
            membership.show_out, CLUB_HOOKS, club.code, boss.id, rogue.id, club.site.clock.wall()
        )
        await club.site.clock.advance(SECOND_LOOK_SECONDS + 2)
        await boss.connect(code)
        assert (await boss.look(code))["seats"][1]["bot"]
        while (state := await boss.look(code))["phase"] != "finished":
            if state["phase"] == "scoring":
                await boss.do(code, "ready", deal=state["match"]["deal"])
            elif state["match"]["legal"]:
                await boss.play(code)
            else:
                await club.site.clock.advance(0.5)
        await club.catch_up()
        assert await club.site.hub.database.read(lambda db: db.scalars(select(counted.c.rated)).all()) == [False]


@in_a_loop
async def test_a_merge_is_no_way_back_to_a_seat_but_leaving_the_club_keeps_one(sqlite_url):
    async with a_club(sqlite_url, 3) as club:
        boss, rogue, zia = club.people
        code = await club.table(zia, twin := await club.site.person("Twin"))
        await done(zia, "DELETE", f"{club.path}/members/{zia.id}")
        await done(boss, "DELETE", f"{club.path}/members/{rogue.id}")
        await redeem(rogue, await key_of(twin), merge=True)
        await club.site.clock.advance(SECOND_LOOK_SECONDS + 2)
        assert [(await each.look(code))["you"] for each in (zia, twin)] == [0, None]


@in_a_loop
async def test_the_upgrade_puts_out_someone_whom_an_older_release_removed(database_url):
    def upgrade(db):
        with Operations.context(MigrationContext.configure(db)):
            run_path(str(MIGRATIONS / "versions/0016_expel_removed_members.py"))["upgrade"]()

    async with a_club(database_url, 2) as club:
        (boss, rogue), write = club.people, club.site.hub.database.write
        code = await club.table(boss, rogue)
        await write(membership.show_out, CLUB_HOOKS, club.code, boss.id, rogue.id, club.site.clock.wall())
        await write(jobs.cancel, removal.EXPEL, rogue.id)
        await club.site.clock.advance(SECOND_LOOK_SECONDS + 2)
        assert (await rogue.look(code))["you"] == 1
        await write(upgrade)
        await club.catch_up()
        assert (await rogue.look(code))["you"] is None
