"""An owner finds and closes rooms and clubs, gives a club an organiser, and deletes what is said."""

import json
import re
from urllib.parse import quote

from sqlalchemy import select

from scopa_app.features.clubs.schema import lines
from scopa_app.features.owner import owners
from scopa_app.features.owner.places.search import SHOWN
from tests.support.clock import FakeClock
from tests.support.features.clubs import a_club, done, refused
from tests.support.in_process import in_a_loop, serving


async def an_owner(site):
    owner = await site.person("Owner")
    await site.hub.database.write(owners.add, owner.id, site.clock.wall())
    return owner


async def listed(owner):
    return [action["kind"] for action in (await done(owner, "GET", "/api/owner/actions"))["actions"]]


async def told(person):
    return [notice["kind"] for notice in (await done(person, "GET", "/api/me/notices"))["notices"]]


async def found(owner, what, typed=""):
    return [each["code"] for each in (await done(owner, "GET", f"/api/owner/{what}?query={quote(typed)}"))[what]]


@in_a_loop
async def test_rooms_and_clubs_are_found_by_name_code_or_link_and_show_no_card(database_url):
    async with a_club(database_url, 1) as club:
        site, owner = club.site, await an_owner(club.site)
        named, _ = await site.started(name="Caffè 100%")
        site.clock.set_wall(by=1)
        plain = await club.table(club.boss)
        daily = (await done(club.boss, "POST", "/api/daily"))["code"]

        assert await found(owner, "rooms") == [plain, named]
        for typed in ("CAFFE", "%", "west", named.lower(), f"https://scopa.example/r/{named}?from=chat"):
            assert await found(owner, "rooms", typed) == [named], typed
        for typed in ("_", "x\0y", daily, club.code):
            assert await found(owner, "rooms", typed) == [], typed
        for typed in ("", "circ", club.code, f"https://scopa.example/c/{club.code}"):
            assert await found(owner, "clubs", typed) == [club.code], typed
        assert await found(owner, "clubs", "Caffè") == []
        assert not re.search(r'"\w\w?[DCHS]"', json.dumps(await done(owner, "GET", "/api/owner/rooms")))
        assert await refused(owner, "DELETE", f"/api/owner/rooms/{daily}") == "not_here"
        assert await refused(owner, "DELETE", f"/api/owner/rooms/{club.code}") == "unknown_room"


@in_a_loop
async def test_a_long_list_says_that_there_are_more_and_a_link_finds_what_a_name_no_longer_does(tmp_path, monkeypatch):
    async with serving(f"sqlite:///{tmp_path}/scopa.db", FakeClock()) as site:
        owner, codes = await an_owner(site), []
        for number in range(SHOWN + 1):
            await site.clock.advance(60)
            codes.append((await done(owner, "POST", "/api/rooms", {"name": f"Room {number:02}"}))["code"])
        page = await done(owner, "GET", "/api/owner/rooms")
        assert ([room["code"] for room in page["rooms"]], page["more"]) == (codes[:0:-1], True)
        monkeypatch.setattr("scopa_app.features.owner.places.rooms.AT_ONCE", 7)
        assert await found(owner, "rooms", "Room 00") == codes[:1]
        monkeypatch.setattr("scopa_app.features.owner.places.rooms.SEARCHED", 7)
        assert await found(owner, "rooms", codes[0]) == codes[:1]


@in_a_loop
async def test_a_closed_room_tells_everyone_and_leaves_only_its_matches(database_url):
    async with a_club(database_url, 2) as club:
        owner, people = await an_owner(club.site), club.people
        code = await club.table(*people, name="Nasty")
        won = await club.play(code)
        for person in people:
            await person.do(code, "rematch")
        sockets = [await person.connect(code) for person in (*people, await club.site.person())]

        for _ in range(2):
            await done(owner, "DELETE", f"/api/owner/rooms/{code}")
        await club.catch_up()

        for socket in sockets:
            last = socket.messages[-1]
            assert (last["code"], last["details"], socket.closed) == ("unknown_room", {"closed": True}, 1008)
        for person in people:
            assert await told(person) == ["closed_room"]
            assert (await person.get("/api/me/rooms"))["rooms"] == []
            matches = (await person.get("/api/matches"))["matches"]
            assert {match["id"] == won["id"]: match["status"] for match in matches} == {
                True: "finished",
                False: "abandoned",
            }
            await done(person, "GET", f"/api/matches/{won['id']}")
            assert (await person.send(code, "sit"))["code"] == (await person.look(code))["code"] == "unknown_room"
        page = await club.page()
        assert (page["tables"], len(page["results"])) == ([], 1)
        assert (await listed(owner), await found(owner, "rooms", code)) == (["closed_room"], [])
        await done(people[0], "PATCH", "/api/me", {"name": "Renamed"})
        await done(people[1], "DELETE", "/api/me")


@in_a_loop
async def test_a_closed_rooms_link_lets_no_newcomer_into_an_invited_only_site(tmp_path):
    async with serving(f"sqlite:///{tmp_path}/scopa.db", FakeClock()) as site:
        owner, (code, _), stranger = await an_owner(site), await site.gather(), await site.person()
        await done(owner, "PATCH", "/api/owner", {"open": False})
        await done(stranger, "POST", "/api/players", {"name": "Guest", "invitation": code})
        await done(owner, "DELETE", f"/api/owner/rooms/{code}")
        assert (await stranger.request("POST", "/api/players", {"name": "Pest", "invitation": code})).status_code == 403


@in_a_loop
async def test_a_tournaments_game_starts_again_in_a_new_room_unless_it_had_been_won(database_url):
    async with a_club(database_url, 3) as club:
        owner, tournament = await an_owner(club.site), await club.tournament("knockout")
        (game,) = await tournament.open_games()
        await club.start(game["room"])
        await done(owner, "DELETE", f"/api/owner/rooms/{game['room']}")
        await club.catch_up()
        (again,) = await tournament.open_games()
        assert again["sides"] == game["sides"] and again["room"] != game["room"]
        assert (await club.boss.look(game["room"]))["code"] == "unknown_room"

        match = await club.play_out(again["room"], await club.start(again["room"]))
        await done(owner, "DELETE", f"/api/owner/rooms/{again['room']}")  # before the tournament has heard
        await club.catch_up()
        first, final = (await tournament.look())["rounds"]
        assert [game["score"] for game in first if game["how"] == "played"] == [match["totals"]]
        assert [game["how"] for game in final] == [None]


@in_a_loop
async def test_closing_a_club_tells_its_members_and_calls_off_its_tournament(database_url):
    async with a_club(database_url, 3) as club:
        owner, tournament = await an_owner(club.site), await club.tournament("knockout")
        (game,), club_id = await tournament.open_games(), (await club.page())["id"]
        for _ in range(2):
            await done(owner, "DELETE", f"/api/owner/clubs/{club_id}")
        await club.catch_up()
        for person in club.people:
            assert (await told(person), (await person.get("/api/me/clubs"))["clubs"]) == (["closed_club"], [])
        assert await refused(club.boss, "GET", club.path) == "unknown_club"
        assert (await club.boss.look(game["room"]))["terms"] == "called_off"
        assert await listed(owner) == ["closed_club"]


@in_a_loop
async def test_a_member_or_anyone_else_can_be_made_an_organiser(database_url):
    async with a_club(database_url, 3) as club:
        owner, (_, member, removed) = await an_owner(club.site), club.people
        path, gone = f"/api/owner/clubs/{(await club.page())['id']}", await club.site.person("Gone")
        await done(club.boss, "DELETE", f"{club.path}/members/{removed.id}")
        await done(gone, "DELETE", "/api/me")

        for person in (member, removed, member):
            await done(owner, "POST", f"{path}/organisers", {"player": person.id})
            assert (await person.get(club.path))["organiser"] and await told(person) == ["made_organiser"]

        assert [each["organiser"] for each in (await club.page())["members"]] == [True] * 3
        assert await listed(owner) == ["made_organiser"] * 2
        assert await refused(owner, "POST", f"{path}/organisers", {"player": gone.id}) == "no_such_player"
        assert await refused(owner, "POST", "/api/owner/clubs/none/organisers", {"player": member.id}) == "unknown_club"
        pest = await club.site.person("Pest")
        await done(owner, "PATCH", f"/api/owner/players/{pest.id}", {"banned": True})
        assert await refused(owner, "POST", f"{path}/organisers", {"player": pest.id}) == "is_banned"


@in_a_loop
async def test_a_clubs_line_goes_by_the_word_of_its_author_an_organiser_or_an_owner(database_url):
    async with a_club(database_url, 3) as club:
        owner, (boss, author, other) = await an_owner(club.site), club.people
        stranger, sayings = await club.site.person("Stranger"), [{"id": text, "text": text * 3} for text in "abcd"]
        for saying in sayings:
            await done(author, "POST", f"{club.path}/chat", saying)
        before = await owner.get(club.path)
        *doomed, kept = (f"{club.path}/chat/{line['id']}" for line in before["chat"])
        assert [(await each.get(club.path))["moderator"] for each in (owner, boss, author)] == [True, True, False]
        assert (await stranger.get(club.path))["chat"] == []

        for person in (other, stranger):
            assert await refused(person, "DELETE", kept) == "not_organiser"
        for person, path in [*zip((author, boss, owner), doomed, strict=True)] * 2:
            await done(person, "DELETE", path)
        await done(author, "POST", f"{club.path}/chat", sayings[0])

        after = await other.get(club.path)
        assert [line["text"] for line in after["chat"]] == ["ddd"] and after["version"] > before["version"]
        assert set(await club.site.hub.database.read(lambda db: db.scalars(select(lines.c.text)).all())) == {"", "ddd"}
        assert await listed(owner) == await told(author) == ["deleted_line"]


@in_a_loop
async def test_an_owner_and_the_clubs_organiser_delete_a_rooms_line_with_no_seat(database_url):
    async with a_club(database_url, 3) as club:
        owner, (boss, host, author) = await an_owner(club.site), club.people
        code = await club.table(host, author, locked=False)
        private = (await done(host, "POST", "/api/rooms", {}))["code"]
        said = [(await author.send(room, "say", text="Nasty"))["seq"] for room in (code, code, private)]
        await host.do(code, "set_options", locked=True)

        assert (await boss.send(private, "delete_line", line=said[2]))["code"] == "not_host"
        socket = await host.connect(code)
        for person, line in [(boss, said[0]), (owner, said[1])] * 2:
            assert await person.get(f"/api/rooms/{code}/moderation") == {"moderator": True}
            await person.do(code, "delete_line", line=line)

        assert [len(message["lines"]) for message in socket.messages if message["type"] == "chat"] == [2, 1, 0]
        assert await listed(owner) == await told(author) == ["deleted_line"]
