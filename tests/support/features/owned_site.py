"""A site with an owner, in the test's own loop."""

from contextlib import asynccontextmanager

from scopa_app.features.owner import links
from tests.support.clock import DAY, HOUR, FakeClock
from tests.support.features.clubs import done
from tests.support.in_process import serving


async def owner_secret(site):
    return await site.hub.database.write(links.make, site.clock.wall())


@asynccontextmanager
async def owned(database_url, grain=0.0, **settings):
    """Gives the site and its owner."""
    clock = FakeClock(grain)
    clock.set_wall(by=(12 * HOUR - clock.wall()) % DAY)  # noon, so that no month ends in mid-test
    async with serving(database_url, clock, **settings) as site:
        keeper = await site.person("Keeper")
        await done(keeper, "POST", "/api/owner/claim", {"secret": await owner_secret(site)})
        yield site, keeper


def path_of(person):
    return f"/api/owner/players/{person.id}"


async def notices(person):
    return [(each["kind"], each["details"]) for each in (await person.get("/api/me/notices"))["notices"]]


async def listed(owner):
    """The kinds of all that owners have done, the oldest first."""
    return [each["kind"] for each in reversed((await owner.get("/api/owner/actions"))["actions"])]
