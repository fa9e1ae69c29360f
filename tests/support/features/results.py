"""Results of matches played with real cards."""

import secrets

from tests.support.features.clubs import done


def body(*sides, totals=(11, 7), **more):
    """Each side is a person, an id, or a list of them."""
    named = [[getattr(each, "id", each) for each in (side if isinstance(side, list) else [side])] for side in sides]
    return {"id": secrets.token_hex(8), "rules": {}, "sides": named, "totals": list(totals)} | more


async def enter(sender, *sides, **more):
    """A second later than the one before, so that their order is plain."""
    await sender.site.clock.advance(1)
    return await done(sender, "POST", "/api/results", body(*sides, **more))


def asking(result, what, **more):
    """The method, path and body."""
    path, seen = f"/api/results/{result['id']}", {"version": result["version"]} | more
    return ("PATCH", path, seen) if what == "correct" else ("POST", f"{path}/{what}", seen)


async def act(person, result, what, **more):
    return await done(person, *asking(result, what, **more))


async def guest_of(carer, name):
    return (await done(carer, "POST", "/api/guests", {"name": name}))["id"]
