"""Keys and second devices, for the tests that run the application in their own loop."""

from scopa_app.storage.schema import metadata
from tests.support.in_process import Visitor

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/17.5 Mobile/15E148 Safari/604.1"
)


async def key_of(person):
    made = await person.request("POST", "/api/me/key")
    assert made.status_code == 201, made.text
    return made.json()["url"]


async def redeem(person, secret, **more):
    return (await person.request("POST", "/api/handovers/redeem", {"secret": secret} | more)).json()


async def second_device(site, secret, user_agent="curl"):
    (stranger := Visitor(site)).headers["user-agent"] = user_agent
    player = await redeem(stranger, secret)
    return Visitor(site, player["id"], player["token"])


async def everything_stored(site, *, but=()):
    """As text. `but` names the tables to leave out."""
    tables = [table for table in metadata.sorted_tables if table.name not in but]
    return await site.hub.database.read(lambda db: str([(t.name, db.execute(t.select()).all()) for t in tables]))
