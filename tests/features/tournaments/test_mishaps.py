"""Online games that go wrong: someone vanishes, walks out or was wrongly given the game. And who is told."""

import pytest

from scopa_app.features.tournaments.play.calls import LIVE_WAIT_SECONDS
from tests.support.client import Person
from tests.support.clock import HOUR
from tests.support.features.clubs import a_club, done, refused
from tests.support.features.identities import key_of, redeem
from tests.support.in_process import in_a_loop, play_deal
from tests.support.mocks.push_service import PushService


async def a_final(club, **more):
    """Between the second and third members. Gives the tournament, the room and the game's path."""
    tournament = await club.tournament("knockout", [[each] for each in club.people[1:3]], **more)
    (game,) = await tournament.open_games()
    return tournament, game["room"], f"{tournament.path}/games/{game['id']}"


@in_a_loop
async def test_a_game_is_claimed_from_an_organiser_who_never_came(sqlite_url):
    async with a_club(sqlite_url, 3) as club:
        boss, anna, onlooker = club.people
        tournament = await club.tournament("knockout", [[boss], [anna]])
        code = (await tournament.open_games())[0]["room"]
        path = f"{tournament.path}/games/{code}"
        await anna.connect(code)
        assert await refused(anna, "POST", f"{path}/claim") == "too_soon"
        assert await refused(onlooker, "POST", f"{path}/call") == "not_your_game"
        call = (await done(anna, "POST", f"{path}/call"))["rounds"][0][0]["call"]
        assert call["claim_at"] == call["at"] + LIVE_WAIT_SECONDS
        await club.site.clock.advance(LIVE_WAIT_SECONDS - 5)
        for person in (anna, boss):  # neither a repeat nor the absentee's own call starts the wait again
            assert (await done(person, "POST", f"{path}/call"))["rounds"][0][0]["call"] == call
        assert await refused(anna, "POST", f"{path}/claim") == "too_soon"
        await club.site.clock.advance(5)
        line = await boss.connect(code)
        assert await refused(anna, "POST", f"{path}/claim") == "not_away"
        await line.hang_up()
        for _ in range(2):
            shown = await done(anna, "POST", f"{path}/claim")
        assert (shown["champions"], [(each["what"], each["by"]) for each in shown["decisions"]]) == (
            [1],
            [("no_show", anna.id)],
        )


@in_a_loop
async def test_only_a_side_that_is_kept_waiting_can_claim_in_mid_match(sqlite_url):
    async with a_club(sqlite_url, 3) as club:
        _, code, path = await a_final(club)
        people = await club.start(code)
        turn = (await club.boss.look(code))["match"]["turn"]
        mover, waiter = people[turn], people[1 - turn]
        assert (await done(mover, "POST", f"{path}/call"))["rounds"][0][0]["call"]["claim_at"] is None
        await done(waiter, "POST", f"{path}/call")
        assert await refused(mover, "DELETE", f"{path}/call") == "not_your_game"
        await mover.play(code)
        await waiter.play(code)
        await club.site.clock.advance(LIVE_WAIT_SECONDS)
        assert await refused(waiter, "POST", f"{path}/claim") == "not_away"
        await done(waiter, "POST", f"{path}/call")
        await club.site.clock.leap(HOUR)  # the site was down, so nobody could have come back
        assert await refused(waiter, "POST", f"{path}/claim") == "too_soon"
        await club.site.clock.advance(LIVE_WAIT_SECONDS)
        assert (await done(waiter, "POST", f"{path}/claim"))["champions"] == [1 - turn]


@pytest.mark.parametrize("way", ["withdraw", "leave the club", "be removed", "delete", "merge and withdraw"])
@in_a_loop
async def test_no_way_out_of_a_game_dodges_its_loss(sqlite_url, way):
    async with a_club(sqlite_url, 3, {"target": 51}) as club:
        (tournament, code, _), (boss, stays, goes) = await a_final(club), club.people
        await play_deal(code, await club.start(code))
        if way == "merge and withdraw":
            elsewhere = await club.site.person("Elsewhere")
            await redeem(goes, await key_of(elsewhere), merge=True)
            await club.catch_up()
            goes = elsewhere
        member = f"{club.path}/members/{goes.id}"
        path = {"leave the club": member, "be removed": member, "delete": "/api/me"}.get(way)
        await done(boss if way == "be removed" else goes, "DELETE", path or f"{tournament.path}/entrants/{goes.id}")
        await club.catch_up()
        await club.catch_up()
        shown = await tournament.look()
        assert (shown["champions"], shown["rounds"][0][0]["how"]) == ([0], "withdrawn")
        assert (await club.records())[1] == (1, 1)
        (result,) = (await club.page())["results"]
        assert (result["winner"], (await stays.look(code))["terms"]) == (0, "called_off")


@pytest.mark.parametrize(("cards_played", "records"), [(1, {}), (2, {1: (1, 1), 2: (1, 0)})])
@in_a_loop
async def test_a_walk_out_in_the_first_hand_is_a_loss_once_both_have_played(sqlite_url, cards_played, records):
    async with a_club(sqlite_url, 3, {"target": 51}) as club:
        tournament, code, _ = await a_final(club)
        people = await club.start(code)
        for _ in range(cards_played):
            await people[(await club.boss.look(code))["match"]["turn"]].play(code)
        await done(people[1], "DELETE", f"{tournament.path}/entrants/{people[1].id}")
        await club.catch_up()
        assert await club.records() == records


@pytest.mark.parametrize("losing", [True, False])
@in_a_loop
async def test_half_a_mixers_side_cannot_walk_out_of_a_loss_nor_give_its_partner_one(sqlite_url, losing):
    async with a_club(sqlite_url, 4, {"players": 4, "target": 51}) as club:
        tournament = await club.tournament("mixer", rounds=1)
        (game,) = await tournament.open_games()
        people = await club.start(code := game["room"])
        await play_deal(code, people)
        while len(set((match := (await club.boss.look(code))["match"])["totals"])) == 1:
            for person in people:
                await person.do(code, "ready", deal=match["deal"])
            await play_deal(code, people)
        behind = int(match["totals"][1] < match["totals"][0])
        side = game["sides"][behind if losing else 1 - behind]
        await tournament.do(
            "games/" + game["id"], {"how": "no_show", "winner": game["sides"].index(side) ^ 1, "absent": side[:1]}
        )
        await club.catch_up()
        assert await club.records() == ({each: (1, int(each not in side)) for each in range(4)} if losing else {})


@pytest.mark.parametrize("pace", ["live", "slow"])
@in_a_loop
async def test_a_replay_that_comes_twice_opens_one_room(sqlite_url, pace):
    async with a_club(sqlite_url, 3) as club:
        tournament, first, path = await a_final(club, pace=pace)
        once, twice = [await done(club.boss, "POST", path, {"how": "replay"}) for _ in range(2)]
        second = once["rounds"][0][0]["room"]
        assert once == twice and second != first
        insisted = await tournament.do(f"games/{second}", {"how": "replay"})
        assert insisted["rounds"][0][0]["room"] not in (first, second)


@in_a_loop
async def test_a_sequel_waits_while_the_tournament_that_seeded_it_is_played_again(database_url):
    async with a_club(database_url, 4) as club:
        tournament = await club.tournament("knockout")
        (semi, _), (final,) = (await tournament.award_the_rest())["rounds"]
        sequel = await club.tournament("round_robin", [], seeded_from=tournament.id, top=3, cards="real")
        (undone,) = await sequel.open_games()
        await sequel.do(f"games/{undone['id']}", {"how": "played", "score": [2, 1]})
        ruling, asked = {"how": "awarded", "winner": 1}, []
        for _ in range(2):
            answer = await club.boss.request("POST", f"{tournament.path}/games/{semi['id']}", ruling | {"undo": asked})
            asked = answer.json()["details"]["games"]
        assert asked == [final["id"], f"next-{undone['id']}"]
        await tournament.award(semi, 1, undo=asked)
        await club.catch_up()
        assert ((await sequel.look())["status"], await club.records()) == ("open", {})
        assert await refused(club.boss, "POST", f"{sequel.path}/start") == "wrong_phase"

        await club.play((await tournament.open_games())[0]["room"])
        best = [[club.people[line["entrant"]].id] for line in (await tournament.look())["standings"][:3]]
        shown = await sequel.do("start")
        assert (shown["status"], shown["entrants"]) == ("playing", best)


@in_a_loop
async def test_a_new_target_alone_keeps_the_game_and_its_pairs(sqlite_url):
    async with a_club(sqlite_url, 4, {"preset": "scopone"}) as club:
        tournament = await club.tournament("knockout", [club.people[:2], club.people[2:]], start=False)
        before = await tournament.look()
        after = await done(club.boss, "PATCH", tournament.path, {"rules": {"target": 17}})
        assert (after["rules"], after["entrants"]) == (before["rules"] | {"target": 17}, before["entrants"])


@in_a_loop
async def test_the_clubs_standings_and_ratings_follow_an_online_games_correction(database_url):
    async with a_club(database_url, 3) as club:
        _, code, path = await a_final(club)
        match = await club.play(code)
        won, as_played = match["winner"], (await club.page())["standings"]

        async def after(ruling):
            await done(club.boss, "POST", path, ruling)
            await club.catch_up()
            return await club.page()

        page = await after({"how": "awarded", "winner": 1 - won})
        assert await club.records() == {1 + won: (1, 0), 2 - won: (1, 1)}
        assert [row["rating"] for row in page["standings"]] == [row["rating"] for row in as_played]
        assert (page["standings"][0]["player"], page["results"][0]["winner"]) == (club.people[2 - won].id, 1 - won)
        assert ((await after({"how": "void"}))["results"], await club.records()) == ([], {})
        assert (await after({"how": "played", "score": match["totals"]}))["standings"] == as_played
        assert ((await after({"how": "replay"}))["results"], await club.records()) == ([], {})


@in_a_loop
async def test_a_knockout_follows_a_correction_to_the_league_that_it_was_seeded_from(sqlite_url):
    async with a_club(sqlite_url, 3) as club:
        league = await club.tournament("round_robin")
        games = [game for each in (await league.award_the_rest())["rounds"] for game in each]
        final = await club.tournament("knockout", [], seeded_from=league.id, top=2)
        (wrong,) = await final.open_games()
        await final.award(wrong)
        decider = next(game for game in games if [0] not in game["sides"])
        ruling = {"how": "awarded", "winner": 1 - decider["winner"]}
        assert await refused(club.boss, "POST", f"{league.path}/games/{decider['id']}", ruling) == "would_undo"
        await league.do(f"games/{decider['id']}", ruling | {"undo": [f"next-{wrong['id']}"]})
        steps = [(await final.next_step(each))["what"] for each in club.people]
        assert steps == ["play", "out", "play"]


@in_a_loop
async def test_a_final_that_is_corrected_in_favour_of_the_deleted_is_a_walkover(sqlite_url):
    async with a_club(sqlite_url, 4) as club:
        tournament = await club.tournament("knockout")
        (semi, _), (final,) = (await tournament.award_the_rest())["rounds"]
        await done(club.people[3], "DELETE", "/api/me")
        await club.catch_up()
        shown = await tournament.award(semi, 1, undo=[final["id"]])
        assert (shown["status"], shown["rounds"][1][0]["how"], shown["champions"]) == ("finished", "withdrawn", [1])


@in_a_loop
async def test_a_slow_game_is_dealt_as_its_round_opens_and_its_clock_runs(sqlite_url):
    async with a_club(sqlite_url, 3) as club:
        tournament, code, _ = await a_final(club, pace="slow", clock=60)
        assert (await tournament.open_games())[0]["dealt"]
        await club.site.clock.advance(65)
        assert (await club.boss.look(code))["match"]["ply"] == 1


def test_everyone_is_told_what_concerns_them(start_server):
    with PushService() as service:
        server = start_server(push_hosts=service.host)
        boss, anna, bruno = people = [Person(server, name) for name in ("Boss", "Anna", "Bruno")]
        club = "/api/clubs/" + boss.post("/api/clubs", {"name": "Circolo"})["code"]
        for person in people:
            person.post(f"{club}/members")
        desk, phone = service.subscribe(boss), service.subscribe(bruno)
        wish = {"format": "knockout", "name": "Coppa", "cards": "real", "entrants": [[anna.id]]}
        made = boss.post(f"{club}/tournaments", wish)["id"]
        path = f"/api/tournaments/{made}"

        boss.post(f"{path}/entrants", {"players": [bruno.id]})
        assert phone.next_push() == {
            "title": "Coppa",
            "body": "You have been entered.",
            "url": f"{server.url}/t/{made}",
        }
        game = f"{path}/games/" + boss.post(f"{path}/start")["rounds"][0][0]["id"]
        assert phone.next_push()["body"] == "Round 1, table 1: Anna against Bruno."
        anna.post(game, {"how": "played", "score": [11, 4]})
        assert phone.next_push()["body"] == "Is this right? Anna 11, Bruno 4."
        bruno.post(f"{game}/refuse")
        assert desk.next_push()["body"] == "Table 1 calls the organiser: Anna against Bruno."
        boss.post(game, {"how": "played", "score": [11, 6]})
        assert phone.next_push()["body"] == "Result: Anna 11, Bruno 6. It is over. First place: Anna."
        bruno.http.patch("/api/me/preferences", json={"preferences": {"pushOff": ["table"]}})
        boss.post(game, {"how": "replay"})
        assert phone.next_push()["body"] == "Anna against Bruno will be played again."


def test_whoever_holds_a_game_up_is_warned_and_the_organiser_is_called(start_server):
    with PushService() as service:
        server = start_server(push_hosts=service.host)
        boss, anna, bruno = people = [Person(server, name) for name in ("Boss", "Anna", "Bruno")]
        club = "/api/clubs/" + boss.post("/api/clubs", {"name": "Circolo"})["code"]
        for person in people:
            person.post(f"{club}/members")
        desk, phone = service.subscribe(boss), service.subscribe(bruno)
        made = boss.post(f"{club}/tournaments", {"format": "knockout", "entrants": [[anna.id], [bruno.id]]})["id"]
        room = boss.post(f"/api/tournaments/{made}/start")["rounds"][0][0]["room"]
        assert phone.next_push()["title"] == "Round 1: your table is ready"
        anna.post(f"/api/tournaments/{made}/games/{room}/call")
        assert phone.next_push() == {
            "title": "Tournament · Circolo",
            "body": "Your game with Anna is waiting. Come back within 10 minutes, or you may lose it.",
            "url": f"{server.url}/r/{room}",
        }
        assert desk.next_push()["body"] == "Table 1 calls the organiser: Anna against Bruno."
