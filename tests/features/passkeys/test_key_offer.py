"""Who is offered a key again."""

from sqlalchemy import insert

from scopa_app.features.passkeys.schema import passkeys
from tests.support.clock import DAY, FakeClock
from tests.support.features.identities import key_of
from tests.support.in_process import in_a_loop, serving


@in_a_loop
async def test_it_is_whoever_has_come_back_with_something_to_lose_and_no_way_in(sqlite_url):
    async with serving(sqlite_url, FakeClock()) as site:
        _, players = await site.started(4)
        people = [*players, await site.person("Idle")]

        async def at_risk():
            return [(await each.get("/api/me/keyring"))["at_risk"] for each in people]

        assert not any(await at_risk())
        await key_of(people[1])
        for person, host in ((people[2], "localhost"), (people[3], "former.example")):
            row = {"id": host, "player": person.id, "site": host, "public_key": "", "sign_count": 0, "name": ""}
            await site.hub.database.write(lambda db, row=row: db.execute(insert(passkeys), row | {"created_at": 0}))
        site.clock.set_wall(by=DAY + 1)
        assert await at_risk() == [True, False, False, True, False]
