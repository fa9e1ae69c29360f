"""A club's tables, and what their matches count for."""

import asyncio
import csv
import io
from random import Random

import pytest

from scopa_app.features.clubs.rooms.new_rooms import split
from scopa_app.features.clubs.routes import downloads
from scopa_app.features.clubs.scores import count_matches
from scopa_app.features.clubs.scores.ratings import Rating
from scopa_app.features.clubs.scores.standings import SeasonTally
from scopa_app.rooms.room import Player
from tests.support.features.clubs import a_club, done, refused
from tests.support.features.results import enter
from tests.support.in_process import in_a_loop


def by_player(page):
    return {row["player"]: row for row in page["standings"]}


async def rows_of(club, name):
    response = await club.boss.request("GET", f"{club.path}/{name}.csv")
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


@in_a_loop
async def test_a_match_counts_once_for_its_players_and_its_pairs(database_url):
    async with a_club(database_url, 4, {"players": 4, "target": 1}) as club:
        code = await club.table(*club.people)
        await club.catch_up()
        assert [(table["code"], table["free"]) for table in (await club.page())["tables"]] == [(code, 0)]
        match = await club.play(code)
        await club.site.hub.database.write(count_matches.count_room, code, club.site.clock.wall())
        page = await club.page()
        rows = [by_player(page)[person.id] for person in club.people]
        won = [seat % 2 == match["winner"] for seat in range(4)]
        assert [(row["matches"], row["wins"], row["rating"] > 1500, row["unsure"]) for row in rows] == [
            (1, each, each, True) for each in won
        ]
        deals = (await club.boss.get(f"/api/matches/{match['id']}"))["deals"]
        scopas = [sum(deal["points"]["scopas"][side] for deal in deals) for side in range(2)]
        assert [rows[side]["scopas"] + rows[side + 2]["scopas"] for side in range(2)] == scopas
        best = page["pairs"][0]
        assert {best["player"], best["partner"]} == {person.id for person in club.people[match["winner"] :: 2]}
        assert [(each["match"], each["totals"]) for each in page["results"]] == [(match["id"], match["totals"])]

        await done(club.boss, "POST", f"{club.path}/seasons", {"season": 1})
        (season,) = (await club.page())["seasons"]
        assert {each["id"] for each in season["champions"]} == {best["player"], best["partner"]}
        assert [row["place"] for row in await rows_of(club, "standings")] == ["1", "1", "3", "3", "1", "2"]


@in_a_loop
async def test_players_and_pairs_who_are_level_share_first_place_and_the_title(database_url):
    async with a_club(database_url, 8) as club:
        pairs = [club.people[first : first + 2] for first in range(0, 8, 2)]
        for winners, losers in (pairs[:2], pairs[2:]):
            await enter(club.boss, winners, losers, rules={"players": 4}, club=club.code)
        await club.catch_up()
        page = await club.page()
        assert [row["place"] for row in page["standings"]] == [1, 1, 1, 1, 5, 5, 5, 5]
        assert [row["place"] for row in page["pairs"]] == [1, 1, 3, 3]
        await done(club.boss, "POST", f"{club.path}/seasons", {"season": 1})
        (season,) = (await club.page())["seasons"]
        best = sorted(sorted(each.id for each in pair) for pair in pairs[::2])
        assert sorted([each["id"] for each in pair] for pair in (season["pair"], *season["level_pairs"])) == best
        assert {each["id"] for each in season["champions"]} == {*best[0], *best[1]}


def test_sure_ratings_over_1500_come_first_and_then_the_rest_by_rating():
    """As the note under the standings says."""
    sure, unsure = 3.0, 8.0
    order = [Rating(26, sure), Rating(30, unsure), Rating(25.01, sure), Rating(24, unsure), Rating(20, sure)]
    assert sorted(order, key=lambda rating: -SeasonTally(rated=1, rating=rating).merit) == order


@in_a_loop
async def test_a_swap_and_a_match_with_a_bot_are_not_rated(sqlite_url):
    async with a_club(sqlite_url, 2) as club:
        await club.play(code := await club.table(*club.people))
        before = by_player(await club.page())
        for person in club.people:
            await person.do(code, "ask", what="swap")
        await club.play_out(code, club.people)

        await club.boss.do(code := await club.table(club.boss), "add_bot", seat=1, level="beginner")
        await club.boss.connect(code)
        await club.boss.do(code, "start")
        while (state := await club.boss.look(code))["phase"] != "finished":
            if state["phase"] == "scoring":
                await club.boss.do(code, "ready", deal=state["match"]["deal"])
            await (club.boss.play(code) if state["match"]["legal"] else club.site.clock.advance(1))
        await club.catch_up()
        page = await club.page()
        assert [(each["swap"], each["rated"]) for each in page["results"]].count((False, True)) == 1
        assert len(page["results"]) == 3
        for player, row in by_player(page).items():
            assert (row["rated"], row["rating"]) == (1, before[player]["rating"])


@pytest.mark.parametrize("puppet_leaves", [False, True])
@in_a_loop
async def test_nor_is_one_in_which_a_seat_went_without_its_holders_word(sqlite_url, puppet_leaves):
    async with a_club(sqlite_url, 3) as club:
        boss, holder, puppet = club.people
        code = await club.table(boss, holder)
        line = await boss.connect(code)
        await boss.do(code, "start")
        hand = (await holder.look(code))["match"]["hand"]
        await club.site.clock.advance(61)
        request = (await puppet.send(code, "ask", what="seat", seat=1))["seq"]
        await boss.do(code, "answer", request=request, agree=True)
        assert (line.state["seats"][1]["player"], (await puppet.look(code))["match"]["hand"]) == (puppet.id, [])
        if puppet_leaves:
            await puppet.do(code, "leave")
        back = (await holder.connect(code)).state
        assert back["you"] == 1 and set() < set(back["match"]["hand"]) <= set(hand)
        await club.play_out(code, [boss, holder])
        await club.catch_up()
        assert [each["rated"] for each in (await club.page())["results"]] == [False]
        (match,) = (await holder.get("/api/matches"))["matches"]
        assert (match["seats"][1]["player"], match["seats"][1]["left"]) == (holder.id, False)


@in_a_loop
async def test_a_season_ends_once_keeps_its_champion_and_downloads(database_url, monkeypatch):
    monkeypatch.setattr(downloads, "PAGE", 1)
    async with a_club(database_url, 2) as club:
        ending = {"season": 1, "name": "=Winter"}
        assert await refused(club.boss, "POST", f"{club.path}/seasons", ending) == "empty_season"
        code = await club.table(*club.people)
        match = await club.play_out(code, await club.start(code))  # and not yet counted
        for _ in range(2):
            await done(club.boss, "POST", f"{club.path}/seasons", ending)
        await club.catch_up()
        page, winner = await club.page(), club.people[match["winner"]]
        assert (page["season"], page["standings"]) == (2, [])
        assert [(each["name"], [who["id"] for who in each["champions"]]) for each in page["seasons"]] == [
            ("=Winter", [winner.id])
        ]
        assert (await club.boss.get(f"{club.path}/seasons/1"))["standings"][0]["player"] == winner.id

        await club.play(await club.table(*club.people))
        standings, matches = await rows_of(club, "standings"), await rows_of(club, "matches")
        assert [(row["season"], row["season_name"], row["place"], row["won"]) for row in standings] == [
            ("2", "", "1", "1"),
            ("2", "", "2", "0"),
            ("1", "'=Winter", "1", "1"),
            ("1", "'=Winter", "2", "0"),
        ]
        assert [row["season"] for row in matches] == ["2", "1"]
        assert matches[1]["winners"] == f"Player {match['winner']}"
        assert matches[1]["winners_points"] == str(max(match["totals"]))


def test_neither_luck_nor_mere_attendance_tops_the_standings():
    proven, lucky, keen = (SeasonTally(rated=1, rating=Rating(*each)) for each in ((27, 3), (32, 8), (24, 3)))
    assert proven.merit > lucky.merit > keen.merit > SeasonTally().merit


@in_a_loop
async def test_a_guest_shows_in_the_standings_on_joining(sqlite_url):
    async with a_club(sqlite_url, 1) as club:
        club.people.append(guest := await club.site.person("Guest"))
        await club.play(await club.table(*club.people))
        assert list(by_player(await club.page())) == [club.boss.id]
        await done(guest, "POST", f"{club.path}/members")
        assert by_player(await club.page())[guest.id]["matches"] == 1


@in_a_loop
async def test_a_familys_room_becomes_a_club_with_its_people_and_its_matches(database_url, monkeypatch):
    monkeypatch.setattr(count_matches, "AT_ONCE", 1)
    async with a_club(database_url, 1) as club:
        code, club.people = await club.site.gather(target=1)
        host, cousin = club.people

        async def again():
            for person in club.people:
                await person.do(code, "rematch")
            await club.play_out(code, club.people)

        await club.play(code)
        await again()
        wish = {"name": "Famiglia", "room": code}
        assert await refused(cousin, "POST", "/api/clubs", wish) == "not_host"
        made = await done(host, "POST", "/api/clubs", wish)
        assert await done(host, "POST", "/api/clubs", wish) == made
        await again()
        await club.site.clock.advance(5)
        page = await cousin.get(f"/api/clubs/{made['code']}")
        assert (page["member"], page["rules"]["target"], (await host.look(code))["club"]) == (True, 1, page["id"])
        assert [row["matches"] for row in page["standings"]] == [3, 3]


@in_a_loop
async def test_seat_us_seats_the_willing_once_with_bots_only_at_the_last_table(database_url):
    async with a_club(database_url, 7, {"players": 4}) as club:
        *willing, onlooker = club.people
        for person in club.people:
            await done(person, "POST", f"{club.path}/here", {"willing": person is not onlooker})
        presses = await asyncio.gather(*(done(each, "POST", f"{club.path}/seating") for each in willing[:2]))
        assert sorted(len(each["rooms"]) for each in presses) == [0, 2]
        rooms = [await onlooker.look(code) for each in presses for code in each["rooms"]]
        assert [sum(bool(seat["bot"]) for seat in room["seats"]) for room in rooms] == [0, 2]
        for person in willing:
            assert (await person.look((await person.get(club.path))["called"]))["you"] is not None
        assert (await onlooker.get(club.path))["called"] is None
        await club.start(rooms[1]["code"])


@pytest.mark.parametrize("seed", range(5))
def test_seat_us_keeps_the_two_sides_of_a_block_apart(seed):
    people = [Player(str(number), "", "") for number in range(6)]
    tables = split(people, 4, {("4", "5")}, Random(seed))
    assert sorted(each.id for table in tables for each in table) == list("012345")
    assert [sum(each.id in "45" for each in table) for table in tables] == [1, 1]
