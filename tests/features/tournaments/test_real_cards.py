"""A tournament that is played with real cards: whose word a result needs, and how it counts for the club."""

import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress

import httpx

from tests.support.client import Person
from tests.support.features.clubs import a_club, done, refused
from tests.support.in_process import in_a_loop
from tests.support.waiting import wait_until

TO_11 = {"target": 11}


def played(*score, **more):
    return {"how": "played", "score": score} | more


@in_a_loop
async def test_an_organisers_score_counts_once_and_its_correction_reaches_the_club(database_url):
    async with a_club(database_url, 4, TO_11) as club:
        tournament = await club.tournament("knockout", cards="real")
        game, other = await tournament.open_games()
        assert [(each["room"], each["table"]) for each in (game, other)] == [(None, 1), (None, 2)]
        path = f"{tournament.path}/games/{game['id']}"
        for score in [(10, 7), (11, 11)]:
            assert await refused(club.boss, "POST", path, played(*score)) == "invalid_input"
        await asyncio.gather(*(done(club.boss, "POST", path, played(11, 7, was="")) for _ in range(3)))
        assert await club.records() == {0: (1, 1), 3: (1, 0)}
        ((result,), shown) = (await club.page())["results"], await tournament.look()
        assert (result["real_cards"], result["rated"], result["totals"]) == (True, True, [11, 7])
        assert (shown["rounds"][0][0]["match"], shown["decisions"]) == (result["match"], [])
        copy = await club.boss.get(f"/api/results/{result['match']}")
        strike = (f"/api/results/{result['match']}/strike", {"version": copy["version"]})
        assert (copy["may"], await refused(club.boss, "POST", *strike)) == ([], "not_your_result")

        await tournament.do(f"games/{other['id']}", played(11, 2))
        (final,) = await tournament.open_games()
        assert (await tournament.do(f"games/{final['id']}", played(11, 9)))["champions"] == [0]
        assert await refused(club.boss, "POST", path, played(7, 11)) == "would_undo"
        shown = await done(club.boss, "POST", path, played(7, 11, undo=[final["id"]]))
        assert (shown["status"], shown["rounds"][1][0]["sides"]) == ("playing", [[3], [1]])
        await club.catch_up()
        assert await club.records() == {0: (1, 0), 1: (1, 1), 2: (1, 0), 3: (1, 1)}

        await done(club.boss, "POST", path, {"how": "no_show", "winner": 1})
        await club.catch_up()
        assert await club.records() == {1: (1, 1), 2: (1, 0)}
        await done(club.boss, "POST", path, played(3, 12))
        await club.catch_up()
        assert await club.records() == {0: (1, 0), 1: (1, 1), 2: (1, 0), 3: (1, 1)}


@in_a_loop
async def test_a_players_score_counts_once_the_other_side_agrees(sqlite_url):
    async with a_club(sqlite_url, 6, {"players": 4, "target": 3}) as club:
        _, anna, aldo, bruna, bice, onlooker = club.people
        tournament = await club.tournament("knockout", [[anna, aldo], [bruna, bice]], cards="real")
        (game,) = await tournament.open_games()
        at = f"games/{game['id']}"
        hand = {"cards": [1, 0], "diamonds": [1, 0], "settebello": [1, 0], "sevens": [0, 1], "scopas": [0, 0]}
        for who, body, code in [
            (onlooker, played(3, 1), "not_your_game"),
            (anna, {"how": "awarded", "winner": 0}, "not_organiser"),
            (anna, played(2, 1), "invalid_input"),
            (anna, played(4, 1, hands=[hand]), "invalid_input"),
        ]:
            assert await refused(who, "POST", f"{tournament.path}/{at}", body) == code

        await tournament.do(at, played(3, 1, hands=[hand]), by=anna)
        await tournament.do(at, played(3, 1), by=aldo)
        assert [(await tournament.next_step(each))["what"] for each in (aldo, bice)] == ["wait", "agree"]
        assert await club.records() == {}
        for _ in range(2):
            shown = await tournament.do(at, played(3, 1), by=bice)
        assert shown["champions"] == [0]
        assert await club.records() == {1: (1, 1), 2: (1, 1), 3: (1, 0), 4: (1, 0)}
        assert (await anna.get(f"/api/results/{shown['rounds'][0][0]['match']}"))["hands"] == [hand]
        assert await refused(bruna, "POST", f"{tournament.path}/{at}", played(1, 3)) == "stale_result"


@in_a_loop
async def test_sides_that_disagree_call_the_organiser(sqlite_url):
    async with a_club(sqlite_url, 3, TO_11) as club:
        boss, anna, bruna = club.people
        tournament = await club.tournament("knockout", [[anna], [bruna]], cards="real")
        at = f"games/{(await tournament.open_games())[0]['id']}"

        async def calling():
            return [line["calls"] for line in (await boss.get("/api/me/tournaments"))["tournaments"]]

        await tournament.do(at, played(11, 5), by=anna)
        await tournament.do(f"{at}/refuse", by=anna)
        assert await calling() == []
        await tournament.do(at, played(11, 5), by=anna)
        ((game,),) = (await tournament.do(at, played(5, 11), by=bruna))["rounds"]
        assert (game["how"], game["proposal"]["score"], await calling()) == (None, [5, 11], [1])
        await done(boss, "DELETE", f"{tournament.path}/{at}/call")
        ((game,),) = (await tournament.do(f"{at}/refuse", by=anna))["rounds"]
        assert (game["proposal"], game["call"]["claim_at"], await calling()) == (None, None, [1])
        assert await refused(anna, "POST", f"{tournament.path}/{at}/claim") == "not_away"
        await tournament.do(at, played(11, 5))
        assert await calling() == []


def test_results_that_are_typed_into_two_servers_count_once_though_one_is_killed(start_together, postgres):
    steady, doomed = servers = start_together(2, postgres.new_database())
    boss, *_ = people = [Person(steady, f"Player {number}") for number in range(8)]
    club = "/api/clubs/" + boss.post("/api/clubs", {"name": "Circolo"})["code"]
    for person in people:
        person.post(f"{club}/members")
    wish = {"format": "round_robin", "cards": "real", "entrants": [[person.id] for person in people]}
    path = "/api/tournaments/" + boss.post(f"{club}/tournaments", wish)["id"]
    shown = boss.post(f"{path}/start")
    games = [game for each in (*shown["rounds"], *shown["coming"]) for game in each]

    def type_in(server):
        for game in games:
            with suppress(httpx.TransportError) if server is doomed else nullcontext():
                boss.on(server).post(f"{path}/games/{game['id']}", played(11, 5, was=""))

    with ThreadPoolExecutor() as threads:
        typing = threads.map(type_in, servers)
        wait_until(lambda: len(boss.get(path)["rounds"]) > 1, "the second round")
        doomed.kill()
        list(typing)
    wins = Counter(people[game["sides"][0][0]].id for game in games)
    counted = {row["player"]: (row["matches"], row["wins"]) for row in boss.get(club)["standings"]}
    assert counted == {person.id: (7, wins[person.id]) for person in people}
