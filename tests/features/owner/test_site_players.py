"""Finding people, what an owner can do to them, and how they hear of it."""

from urllib.parse import urlencode

from scopa_app.features.owner import actions, search
from tests.support.client import Person, gather
from tests.support.clock import HOUR, MINUTE
from tests.support.features.clubs import done, refused
from tests.support.features.identities import IPHONE, everything_stored, key_of, redeem, second_device
from tests.support.features.owned_site import listed, notices, owned, path_of
from tests.support.in_process import in_a_loop
from tests.support.mocks.authenticator import Authenticator
from tests.support.mocks.push_service import PushService
from tests.support.server import scopa

BAN, UNBAN = {"banned": True, "reason": "Rude <b>words</b>"}, {"banned": False}


async def found(owner, query):
    names, cursor = [], ""
    while cursor is not None:
        page = await done(owner, "GET", f"/api/owner/players?{urlencode({'query': query, 'cursor': cursor})}")
        assert len(page["players"]) <= search.PAGE
        names, cursor = names + [each["name"] for each in page["players"]], page["next"]
    return names


@in_a_loop
async def test_a_search_ignores_case_and_accents_and_its_pages_miss_nobody(database_url, monkeypatch):
    async with owned(database_url) as (site, keeper):
        names = [
            "100% Zio",
            "a_b",
            "Anna",
            "Anna",
            "Anna",
            "D’Amico",
            "Élodie",
            "Nonna Rosa",
            "ROSÀ",
            "Strauß",
            "王小明",
        ]
        for name in names:
            await site.person(name)
        await done(await site.person("Rosalba"), "DELETE", "/api/me")
        await done(await site.person("Old name"), "PATCH", "/api/me", {"name": "Zoë"})
        expected = {
            "": [*names[:7], "Keeper", *names[7:10], "Zoë", "王小明"],
            "rosa": ["ROSÀ", "Nonna Rosa"],
            "NNA": ["Anna", "Anna", "Anna", "Nonna Rosa"],
            "a": ["a_b", "Anna", "Anna", "Anna", "D’Amico", "Nonna Rosa", "ROSÀ", "Strauß"],
            " élo\0": ["Élodie"],
            "%": ["100% Zio"],
            "_": ["a_b"],
            "d'a": ["D’Amico"],
            "auss": ["Strauß"],
            "小": ["王小明"],
            "zoe": ["Zoë"],
            "old": [],
            "\\": [],
        }
        for page, read in ((50, 5000), (2, 3)):
            monkeypatch.setattr(search, "PAGE", page)
            monkeypatch.setattr(search, "NAMES_READ", read)
            assert {query: await found(keeper, query) for query in expected} == expected
        assert await refused(keeper, "GET", "/api/owner/players?cursor=nonsense") == "invalid_input"
        assert await refused(keeper, "GET", "/api/owner/players/nobody") == "no_such_player"
        assert await refused(keeper, "PATCH", path_of(keeper), {"baned": True}) == "invalid_input"


@in_a_loop
async def test_a_ban_closes_every_way_in_and_lifting_it_opens_them(database_url):
    async with owned(database_url) as (site, keeper):
        code, (pest, _) = await site.started()
        stranger, other, passkey = await site.person(), await site.person("Other"), Authenticator()
        made = passkey.create(await done(pest, "POST", "/api/me/passkeys/options"))
        await done(pest, "POST", "/api/me/passkeys", made)

        async def by_passkey():
            answer = passkey.get(await done(stranger, "POST", "/api/passkeys/options"))
            return (await done(stranger, "POST", "/api/passkeys/use", answer))["secret"]

        key, link = await key_of(pest), (await done(pest, "POST", "/api/handovers"))["url"]
        line = await pest.connect(code)
        for _ in range(2):
            assert (await done(keeper, "PATCH", path_of(pest), BAN))["reason"] == BAN["reason"]
        assert (line.closed, line.messages[-1]["code"]) == (1008, "banned")
        assert (await pest.connect(code)).messages[0]["details"] == {"reason": BAN["reason"]}
        assert (await pest.get("/api/me"))["details"] == {"reason": BAN["reason"]}
        for method, path in (("POST", "/api/rooms"), ("DELETE", "/api/me"), ("GET", f"/api/rooms/{code}/poll")):
            assert await refused(pest, method, path) == "banned"
        assert await refused(pest, "POST", "/api/players", {"name": "Again"}) == "banned"
        assert (await redeem(pest, await key_of(other), merge=True))["code"] == "banned"
        for secret in (key, link, await by_passkey()):
            assert (await redeem(stranger, secret))["code"] == "banned"
            assert (await redeem(other, secret, merge=True))["code"] == "banned"

        await done(keeper, "PATCH", path_of(pest), UNBAN)
        await pest.play(code)
        assert [(await redeem(stranger, secret))["id"] for secret in (key, link)] == [pest.id] * 2
        assert await notices(pest) == [("banned", {"reason": BAN["reason"]}), ("unbanned", {})]
        assert await listed(keeper) == ["claimed", "banned", "unbanned"]


@in_a_loop
async def test_the_tables_of_a_banned_player_go_on(sqlite_url):
    async with owned(sqlite_url, grain=MINUTE) as (site, keeper):
        (live, at_live), (slow, at_slow), (slip, at_slip) = [
            await site.started(pace=pace) for pace in ("live", "slow", "slow")
        ]
        seats = [(await people[0].look(code))["you"] for code, people in ((live, at_live), (slow, at_slow))]
        for person in at_live:
            await person.connect(live)
        for pest, _ in (at_live, at_slow, at_slip):
            await done(keeper, "PATCH", path_of(pest), BAN)
        await site.clock.advance(3 * MINUTE)
        await at_live[1].do(live, "cover", seat=seats[0])
        await done(keeper, "PATCH", path_of(at_slip[0]), UNBAN)
        await site.clock.advance(HOUR)
        assert (await at_slow[1].look(slow))["seats"][seats[1]]["bot"]
        await at_slip[0].play(slip)


def test_a_ban_ends_a_socket_on_another_server_and_is_pushed(start_together, database_url):
    with PushService() as service:
        here, there = start_together(2, database_url, push_hosts=service.host)
        keeper = Person(here, "Keeper")
        keeper.post("/api/owner/claim", {"secret": scopa("owner", "--database-url", database_url).stdout})
        code, (pest, _) = gather(there)
        phone, socket = service.subscribe(pest, **{"accept-language": "it"}), pest.connect(code)
        phone.answers = [(503, {"retry-after": "0"})]
        keeper.http.patch(path_of(pest), json=BAN).raise_for_status()
        assert socket.next_of("error")["code"] == "banned"
        push = phone.next_push()
        assert (push["title"], push["url"], len(phone.requests)) == ("Non puoi più giocare qui", f"{there.url}/", 2)


@in_a_loop
async def test_a_device_is_signed_out_and_both_it_and_the_others_are_told(database_url):
    async with owned(database_url) as (site, keeper):
        code, (nonna, _) = await site.gather()
        lost = await second_device(site, await key_of(nonna), IPHONE)
        line, shown = await lost.connect(code), await keeper.get(path_of(nonna))
        assert shown["last_seen"] == int(site.clock.wall()) and len(shown["devices"]) == 2
        phone = next(each for each in shown["devices"] if "iPhone" in each["name"])
        await done(keeper, "DELETE", f"{path_of(keeper)}/devices/{phone['id']}")  # not this player's
        assert line.closed is None
        for _ in range(2):
            await done(keeper, "DELETE", f"{path_of(nonna)}/devices/{phone['id']}")
        assert (line.closed, await lost.get("/api/me")) == (1008, {"player": None})
        assert await notices(lost) == await notices(nonna) == [("signed_out", {"device": phone["name"]})]
        notice = (await nonna.get("/api/me/notices"))["notices"][0]
        await done(nonna, "DELETE", f"/api/me/notices/{notice['id']}")
        assert (await notices(nonna), len(await notices(lost)), await notices(keeper)) == ([], 1, [])


@in_a_loop
async def test_a_new_name_reaches_the_table_and_a_deletion_leaves_neither(database_url, monkeypatch):
    async with owned(database_url) as (site, keeper):
        host = await site.person("Quaglia")
        code = (await done(host, "POST", "/api/rooms", {}))["code"]
        await done(keeper, "PATCH", path_of(host), {"name": "Fagiano"})
        assert (await keeper.look(code))["seats"][0]["name"] == "Fagiano"
        assert await notices(host) == [("renamed", {"old": "Quaglia", "new": "Fagiano"})]
        await done(keeper, "PATCH", path_of(host), {"banned": True, "reason": "Quaglia was rude"})
        await done(keeper, "DELETE", path_of(host))
        await site.clock.advance(8)
        assert await refused(keeper, "DELETE", path_of(host)) == "no_such_player"
        assert await notices(host) == [("deleted", {})]
        stored = (await everything_stored(site)).lower()
        assert "quaglia" not in stored and "fagiano" not in stored

        monkeypatch.setattr(actions, "PAGE", 3)
        first = await keeper.get("/api/owner/actions")
        second = await keeper.get(f"/api/owner/actions?cursor={first['next']}")
        kinds = [each["kind"] for each in first["actions"] + second["actions"]]
        assert (kinds, second["next"]) == (["deleted", "banned", "renamed", "claimed"], None)
        assert first["actions"][0]["player"] == {"id": host.id, "name": "", "face": ""}
