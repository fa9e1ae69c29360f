"""A tournament from its list to its podium, and all that an organiser may have to settle."""

import asyncio

import pytest

from scopa_app.features.tournaments import service
from scopa_app.features.tournaments.create import MOST_UNFINISHED
from tests.support.client import Person
from tests.support.clock import HOUR
from tests.support.features.clubs import a_club, done, refused
from tests.support.features.identities import key_of, redeem
from tests.support.in_process import in_a_loop
from tests.support.mocks.push_service import PushService

PAIRS = {"players": 4, "target": 1}


def decided(shown):
    return [decision["what"] for decision in shown["decisions"]]


def order(shown):
    return [line["entrant"] for line in shown["standings"]]


@in_a_loop
async def test_a_round_robin_runs_itself_and_counts_for_the_club(database_url):
    async with a_club(database_url, 3) as club:
        tournament, wins = await club.tournament("round_robin"), [0, 0, 0]
        for number in range(1, 4):
            (game,) = await tournament.open_games()
            (first,), (second,) = game["sides"]
            steps = [await tournament.next_step(club.people[each]) for each in (first, 3 - first - second)]
            assert steps == [
                {"what": "play", "room": game["room"], "round": number, "game": game["id"], "table": 1},
                {"what": "bye", "room": None, "round": number, "game": None, "table": None},
            ]
            match = await club.play(game["room"])
            played = (await tournament.look())["rounds"][number - 1][0]
            assert (played["how"], played["winner"], played["score"]) == ("played", match["winner"], match["totals"])
            wins[game["sides"][match["winner"]][0]] += 1
        shown = await tournament.look()
        assert (shown["status"], len(shown["rounds"]), shown["decisions"]) == ("finished", 3, [])
        assert {line["entrant"]: line["wins"] for line in shown["standings"]} == dict(enumerate(wins))
        assert {row["player"]: row["wins"] for row in (await club.page())["standings"]} == {
            person.id: each for person, each in zip(club.people, wins, strict=True)
        }
        (line,) = (await club.boss.get(f"{club.path}/tournaments"))["tournaments"]
        assert line["champions"] == [f"Player {order(shown)[0]}"]


@in_a_loop
async def test_a_bad_entry_is_named_and_changes_nothing(sqlite_url):
    async with a_club(sqlite_url, 4) as club:
        (a, b, c, d), stranger = (each.id for each in club.people), (await club.site.person("Stranger")).id
        for wish, code in [
            ({"entrants": [[a], [b], [stranger]]}, "bad_entry"),
            ({"entrants": [[a], [b], [a]]}, "entered_twice"),
            ({"entrants": [[a, b], [c], [d]]}, "bad_entry"),
            ({"entrants": [[a, a]], "rules": PAIRS}, "entered_twice"),
            ({"entrants": [[a, b], [c]], "rules": PAIRS}, "bad_entry"),
            ({"entrants": [[a, b]], "rules": PAIRS, "format": "mixer"}, "bad_entry"),
            ({"entrants": [[a]] * 129}, "invalid_input"),
            ({"rules": {"preset": "poker"}}, "bad_rules"),
            ({"rules": {"players": 3}}, "bad_rules"),
            ({"rounds": 3}, "invalid_input"),
            ({"format": None}, "invalid_input"),
            (
                {"format": None, "stages": [{"format": "round_robin", "advance": 3}], "entrants": [[a], [b]]},
                "invalid_input",
            ),
            ({"clock": HOUR}, "invalid_input"),
        ]:
            assert await refused(club.boss, "POST", f"{club.path}/tournaments", {"format": "knockout"} | wish) == code
        assert await club.boss.get(f"{club.path}/tournaments") == {"tournaments": []}

        tournament = await club.tournament("knockout", [club.people[:1]], start=False)
        before = await tournament.look()
        assert await refused(club.boss, "POST", f"{tournament.path}/start") == "too_few_entrants"
        assert await refused(club.boss, "POST", f"{tournament.path}/entrants", {"players": [c, d]}) == "bad_entry"
        assert await tournament.look() == before


@in_a_loop
async def test_a_repeat_makes_one_tournament_and_a_club_runs_only_so_many(sqlite_url):
    async with a_club(sqlite_url, 1) as club:
        made = [await club.tournament("mixer", start=False, id=str(each)) for each in (0, *range(MOST_UNFINISHED))]
        assert made[0].id == made[1].id
        wish = (club.boss, "POST", f"{club.path}/tournaments", {"format": "mixer"})
        assert await refused(*wish) == "too_many_tournaments"
        await done(club.boss, "DELETE", made[0].path)
        assert await refused(club.boss, "GET", made[0].path) == "unknown_tournament"
        await done(*wish)


@in_a_loop
async def test_people_sign_up_alone_or_as_pairs_and_partners_sit_across(sqlite_url):
    async with a_club(sqlite_url, 7, PAIRS) as club:
        tournament, people = await club.tournament("round_robin", [], start=False), club.people
        stranger = await club.site.person("Stranger")
        assert (await tournament.look(stranger))["you"]["club"] is None
        assert await refused(stranger, "POST", f"{tournament.path}/entrants") == "not_member"
        for person in (*people, people[0]):
            await tournament.do("entrants", by=person)
        await tournament.do("entrants", {"players": [people[1].id, people[2].id]}, by=people[1])
        steps = [(await tournament.next_step(each))["what"] for each in (stranger, *people[:2])]
        assert steps == ["join", "partner", "entered"]
        taken = {"players": [people[3].id, people[2].id]}
        assert await refused(people[3], "POST", f"{tournament.path}/entrants", taken) == "entered_twice"
        assert await refused(club.boss, "POST", f"{tournament.path}/start") == "bad_entry"

        await done(people[6], "DELETE", f"{tournament.path}/entrants/{people[6].id}")
        shown, again = await asyncio.gather(tournament.do("start"), tournament.do("start"))
        assert (shown, shown["entrants"][0]) == (again, [people[1].id, people[2].id])
        ((game,),) = shown["rounds"]
        seats = [seat["id"] for seat in (await stranger.look(game["room"]))["seats"]]
        assert [seats[::2], seats[1::2]] == [shown["entrants"][entrant] for (entrant,) in game["sides"]]


@in_a_loop
async def test_everything_can_be_changed_until_the_start_and_the_sign_ups_stay(sqlite_url):
    async with a_club(sqlite_url, 4, PAIRS) as club:
        pairs = [club.people[:2], club.people[2:]]
        tournament = await club.tournament("knockout", pairs, start=False, name="Coppa", pace="slow", clock=HOUR)
        before = await tournament.look()
        for wish in [
            {"stages": [{"format": "round_robin", "groups": 2}]},
            {"rounds": 2},
            {"pace": "live", "clock": HOUR},
        ]:
            assert await refused(club.boss, "PATCH", tournament.path, wish) == "invalid_input"
        assert await done(club.boss, "PATCH", tournament.path, {}) == before
        wish = {"format": "mixer", "cards": "real", "pace": "live", "starts_at": "2040-01-06T20:30:00+01:00"}
        await done(club.boss, "PATCH", tournament.path, wish)
        shown = await done(club.boss, "PATCH", tournament.path, {"rounds": 2})
        assert {name: shown[name] for name in wish} == wish
        assert (shown["name"], shown["clock"], shown["length"]) == ("Coppa", 0, 2)
        assert shown["entrants"] == [[each.id] for each in club.people]
        await tournament.do("start")
        assert await refused(club.boss, "PATCH", tournament.path, {"name": "Late"}) == "wrong_phase"


@in_a_loop
async def test_only_an_organiser_settles_anything(sqlite_url):
    async with a_club(sqlite_url, 4) as club:
        tournament = await club.tournament("round_robin", [[each] for each in club.people[:3]])
        before, (_, member, other, spare) = await tournament.look(), club.people
        for method, path, body in [
            ("DELETE", "", None),
            ("PATCH", "", {"name": "Mine"}),
            ("POST", "/start", None),
            ("POST", "/end", None),
            ("POST", "/entrants", {"players": [spare.id]}),
            ("DELETE", f"/entrants/{other.id}", None),
            ("POST", "/substitutions", {"out": other.id, "by": spare.id}),
            ("POST", f"/games/{before['rounds'][0][0]['room']}", {"how": "void"}),
        ]:
            assert await refused(member, method, tournament.path + path, body) == "not_organiser", path
        assert await refused(spare, "POST", f"{tournament.path}/entrants") == "too_late"
        assert await tournament.look() == before


@in_a_loop
async def test_a_table_waits_for_everyone_and_its_seats_and_rules_are_fixed(sqlite_url):
    async with a_club(sqlite_url, 4) as club:
        code = (await (await club.tournament("knockout")).open_games())[0]["room"]
        stays, goes = club.people[0], club.people[3]
        await stays.connect(code)
        assert (await stays.send(code, "start"))["code"] == "not_connected"
        for kind, fields in [
            ("set_rules", {"rules": {}}),
            ("set_options", {"coach": "on"}),
            ("free_seat", {"seat": 1}),
            ("add_bot", {"seat": 1}),
            ("leave", {}),
        ]:
            assert (await stays.send(code, kind, **fields))["code"] == "not_here", kind
        await club.site.clock.leap(60 * 24 * HOUR)  # an unused lobby would have lapsed
        await club.site.clock.advance(2)
        line = await goes.connect(code)
        await stays.do(code, "start")
        await line.hang_up()
        await club.site.clock.advance(600)
        state = await stays.look(code)
        assert {action for action, allowed in state["may"].items() if allowed is True} <= {"say", "react"}
        assert not any(state["may_at"].values())
        assert not any((await club.people[1].look(code))["may_at"].values())


@in_a_loop
async def test_a_no_show_is_settled_for_all_to_see_and_its_table_is_called_off(database_url):
    async with a_club(database_url, 4) as club:
        tournament = await club.tournament("knockout")
        game, other = await tournament.open_games()
        ruling = {"how": "no_show", "winner": 1, "was": ""}
        for _ in range(2):
            await tournament.do(f"games/{game['room']}", ruling)
        stale = ruling | {"winner": 0}
        assert await refused(club.boss, "POST", f"{tournament.path}/games/{game['room']}", stale) == "stale_result"
        (decision,) = (await tournament.look(await club.site.person()))["decisions"]
        assert (decision["what"], decision["by"], decision["entrants"]) == ("no_show", club.boss.id, game["sides"][1])
        assert [(await tournament.next_step(club.people[each]))["what"] for (each,) in game["sides"]] == ["out", "wait"]

        await club.start(other["room"])
        await tournament.award(other)
        await club.catch_up()
        for each in (game, other):
            state = await club.boss.look(each["room"])
            assert (state["terms"], state["match"]) == ("called_off", None)
        assert [each["sides"] for each in await tournament.open_games()] == [[game["sides"][1], other["sides"][0]]]


@in_a_loop
async def test_a_ruling_from_a_stale_screen_does_not_overturn_a_game_just_won(sqlite_url):
    async with a_club(sqlite_url, 3) as club:
        tournament = await club.tournament("round_robin")
        (game,) = await tournament.open_games()
        match = await club.play_out(game["room"], await club.start(game["room"]))
        ruling = {"how": "no_show", "winner": 1 - match["winner"], "was": ""}
        assert await refused(club.boss, "POST", f"{tournament.path}/games/{game['room']}", ruling) == "stale_result"
        await club.catch_up()
        assert (await tournament.look())["rounds"][0][0]["winner"] == match["winner"]


@in_a_loop
async def test_an_abandoned_game_is_replayed_once_in_a_new_room(sqlite_url):
    async with a_club(sqlite_url, 3) as club:
        tournament = await club.tournament("round_robin")
        (game,) = await tournament.open_games()
        await club.start(game["room"])
        replay = (club.boss, "POST", f"{tournament.path}/games/{game['room']}", {"how": "replay"})
        ((again,),) = (await done(*replay))["rounds"]
        assert await refused(*replay) == "stale_result"
        assert again["sides"] == game["sides"] and again["room"] != game["room"]
        await club.play(again["room"])
        assert (await club.boss.look(game["room"]))["terms"] == "called_off"
        assert len((await tournament.look())["rounds"]) == 2


@in_a_loop
async def test_a_wrong_result_redraws_a_knockout_and_undoes_later_games_only_by_choice(sqlite_url):
    async with a_club(sqlite_url, 8) as club:
        tournament = await club.tournament("knockout")
        first = await tournament.open_games()
        for game in first:
            await tournament.award(game)
        wrong, untouched = await tournament.open_games()
        path = f"{tournament.path}/games/{first[0]['room']}"
        assert (
            await refused(club.boss, "POST", path, {"how": "awarded", "winner": 1, "score": [11, 3]}) == "invalid_input"
        )
        shown = await tournament.award(first[0], 1, score=[3, 11], was="awarded")
        assert shown["decisions"][-1]["corrected"]
        assert [game["sides"] for game in shown["rounds"][1]] == [[[7], wrong["sides"][1]], untouched["sides"]]
        assert shown["rounds"][1][1] == untouched
        await club.catch_up()
        assert (await club.boss.look(wrong["room"]))["terms"] == "called_off"
        assert order(await tournament.award_the_rest())[0] == 1
        before, ruling = await tournament.look(), {"how": "awarded", "winner": 0}
        refusal = (await club.boss.request("POST", path, ruling)).json()
        assert (refusal["code"], await tournament.look()) == ("would_undo", before)
        assert set(refusal["details"]["games"]) == {each[0]["id"] for each in before["rounds"][1:]}
        await done(club.boss, "POST", path, ruling | {"undo": refusal["details"]["games"]})
        assert (await tournament.award_the_rest())["champions"] == [0]


@in_a_loop
async def test_a_final_that_nobody_won_makes_no_champion(sqlite_url):
    async with a_club(sqlite_url, 3) as club:
        tournament = await club.tournament("knockout")
        await tournament.award((await tournament.open_games())[0])
        await tournament.do(f"games/{(await tournament.open_games())[0]['room']}", {"how": "void"})
        (line,) = (await club.boss.get(f"{club.path}/tournaments"))["tournaments"]
        assert (line["status"], line["champions"]) == ("finished", [])


@in_a_loop
async def test_a_latecomer_meets_everyone_who_stays_and_a_withdrawal_gives_walkovers_to_all(sqlite_url):
    async with a_club(sqlite_url, 5) as club:
        *punctual, late = club.people
        tournament = await club.tournament("round_robin", [[each] for each in punctual])
        await tournament.do("entrants", {"players": [late.id]})
        assert (await tournament.next_step(late))["what"] == "bye"
        for _ in range(2):
            await done(punctual[2], "DELETE", f"{tournament.path}/entrants/{punctual[2].id}")
        shown = await tournament.award_the_rest()
        assert (shown["status"], decided(shown)[:2]) == ("finished", ["late", "withdrew"])
        assert {line["entrant"]: line["played"] for line in shown["standings"] if line["entrant"] in (2, 4)} == {
            2: 4,
            4: 4,
        }


@in_a_loop
async def test_a_substitute_takes_the_seat_of_a_lost_phone_and_the_next_cards(database_url):
    async with a_club(database_url, 5) as club:
        tournament = await club.tournament("knockout", [[each] for each in club.people[:4]])
        code, (boss, _, _, lost, spare) = (await tournament.open_games())[0]["room"], club.people
        await club.start(code)
        for _ in range(2):
            shown = await tournament.do("substitutions", {"out": lost.id, "by": spare.id})
        await club.catch_up()
        assert (shown["entrants"][3], decided(shown)) == ([spare.id], ["substituted"])
        assert (await lost.look(code))["you"] is None
        while (match := (await spare.look(code))["match"])["ply"] < 6:
            assert match["hand"] == []
            await (boss.play(code) if (await boss.look(code))["match"]["legal"] else club.site.clock.advance(1))
        assert len(match["hand"]) == 3
        await club.play_out(code, [boss, spare])
        await club.catch_up()
        assert (await tournament.look())["rounds"][0][0]["how"] == "played"


@in_a_loop
async def test_leaving_the_club_or_merging_keeps_the_tournament_going(database_url):
    async with a_club(database_url, 4) as club:
        tournament = await club.tournament("knockout")
        _, twin, leaver, removed = club.people
        await done(leaver, "DELETE", f"{club.path}/members/{leaver.id}")
        await done(club.boss, "DELETE", f"{club.path}/members/{removed.id}")
        elsewhere = await club.site.person("Elsewhere")
        assert (await redeem(twin, await key_of(elsewhere), merge=True))["id"] == elsewhere.id
        await club.catch_up()
        (final,) = await tournament.open_games()
        assert (await tournament.next_step(elsewhere))["room"] == final["room"]
        assert (await elsewhere.look(final["room"]))["you"] == 1


@in_a_loop
async def test_a_knockout_is_seeded_from_a_round_robin_or_the_ratings(sqlite_url):
    async with a_club(sqlite_url, 4) as club:
        league = await club.tournament("round_robin", [[each] for each in reversed(club.people)])
        wish = {"format": "knockout", "seeded_from": league.id}
        assert await refused(club.boss, "POST", f"{club.path}/tournaments", wish) == "invalid_input"
        await league.award_the_rest()
        shown = await (await club.tournament("knockout", [], seeded_from=league.id, top=3)).look()
        assert (shown["entrants"], shown["byes"]) == ([[each.id] for each in club.people[:0:-1]], [[0]])

        winner = (await club.play(await club.table(*club.people[1:3])))["winner"]
        seeds = (await (await club.tournament("knockout", seeding="ratings")).look())["seeds"]
        assert (seeds[0], seeds[-1]) == (1 + winner, 2 - winner)


@pytest.mark.parametrize(("size", "bots"), [(3, 1), (5, 0)])
@in_a_loop
async def test_a_mixer_changes_partners_and_can_be_ended_early(sqlite_url, size, bots):
    async with a_club(sqlite_url, size, PAIRS) as club:
        tournament, partners = await club.tournament("mixer", rounds=4), set()
        for _ in range(3):
            (game,) = await tournament.open_games()
            seats = (await club.boss.look(game["room"]))["seats"]
            assert sum(bool(seat["bot"]) for seat in seats) == bots
            partners |= {frozenset(seat["name"] for seat in seats[side::2]) for side in range(2)}
            await tournament.award(game)
        shown = await tournament.do("end")
        assert (len(partners), shown["status"], shown["ended"]) == (6, "finished", True)
        assert sum(line["wins"] for line in shown["standings"]) == 6


@in_a_loop
async def test_home_leads_to_a_slow_game_and_an_open_page_hears_of_its_result(sqlite_url):
    async with a_club(sqlite_url, 4) as club:
        tournament = await club.tournament("round_robin", pace="slow", clock=24 * HOUR)
        (line,) = (await club.boss.get("/api/me/tournaments"))["tournaments"]
        await club.catch_up()
        before = (await tournament.look())["version"]
        waiting = asyncio.create_task(club.boss.get(f"{tournament.path}?after={before}"))
        await tournament.do(f"games/{line['next']['game']}", {"how": "void"})
        await club.catch_up()
        assert [game["room"] for game in (await waiting)["rounds"][0] if game["how"]] == [line["next"]["room"]]


def test_a_push_says_that_the_table_is_ready(start_server):
    with PushService() as service:
        server = start_server(push_hosts=service.host)
        people = [Person(server, name) for name in ("Anna", "Bruno", "Carla", "Dino")]
        club = "/api/clubs/" + people[0].post("/api/clubs", {"name": "Circolo"})["code"]
        for person in people:
            person.post(f"{club}/members")
        phone = service.subscribe(people[3])
        made = people[0].post(f"{club}/tournaments", {"format": "knockout", "entrants": [[each.id] for each in people]})
        room = people[0].post(f"/api/tournaments/{made['id']}/start")["rounds"][0][0]["room"]
        assert phone.next_push() == {
            "title": "Round 1: your table is ready",
            "body": "At the table with Anna.",
            "url": f"{server.url}/r/{room}",
        }


@in_a_loop
async def test_a_table_that_is_called_off_leaves_the_club_page_and_home(sqlite_url):
    async with a_club(sqlite_url, 4) as club:
        tournament = await club.tournament("round_robin")
        dealt, waiting = await tournament.open_games()
        await club.start(dealt["room"])
        for game in (dealt, waiting):
            await tournament.award(game)
        await club.catch_up()
        rooms = {game["room"] for game in await tournament.open_games()}
        assert {table["code"] for table in (await club.page())["tables"]} == rooms
        for person in club.people:
            (listed,) = (await person.get("/api/me/rooms"))["rooms"]
            assert listed["code"] in rooms


@in_a_loop
async def test_a_round_robin_leads_to_one_knockout_however_often_it_is_asked_for(sqlite_url):
    async with a_club(sqlite_url, 4) as club:
        league = await club.tournament("round_robin")
        await league.award_the_rest()
        first, second = [await club.tournament("knockout", [], start=False, seeded_from=league.id) for _ in range(2)]
        assert first.id == second.id == (await league.look())["sequel"]
        smaller = {"format": "knockout", "seeded_from": league.id, "top": 3}
        assert await refused(club.boss, "POST", f"{club.path}/tournaments", smaller) == "wrong_phase"
        await done(club.boss, "DELETE", first.path)
        assert (await league.look())["sequel"] is None
        made = await done(club.boss, "POST", f"{club.path}/tournaments", smaller)
        await club.catch_up()
        shown = await league.look()
        assert (shown["status"], shown["sequel"]) == ("finished", made["id"])


@in_a_loop
async def test_only_members_get_the_sign_up_link(sqlite_url):
    async with a_club(sqlite_url, 3) as club:
        tournament = await club.tournament("knockout", start=False)
        invite = await done(club.people[1], "GET", f"{tournament.path}/invite")
        assert invite["url"].endswith(f"/c/{club.code}/t/{tournament.id}")
        assert invite["qr"] != (await done(club.boss, "GET", f"{club.path}/invite"))["qr"]
        assert await refused(await club.site.person("Stranger"), "GET", f"{tournament.path}/invite") == "not_member"


@in_a_loop
async def test_removing_a_member_reads_only_the_tournaments_that_they_are_in(sqlite_url, monkeypatch):
    async with a_club(sqlite_url, 3) as club:
        theirs = await club.tournament("knockout", start=False)
        await club.tournament("knockout", [[person] for person in club.people[:2]], start=False)
        read, real = set(), service.parsed
        monkeypatch.setattr(service, "parsed", lambda key, state: read.add(key) or real(key, state))
        await done(club.boss, "DELETE", f"{club.path}/members/{club.people[2].id}")
        assert read == {theirs.id}
        assert len((await theirs.look())["entrants"]) == 2
