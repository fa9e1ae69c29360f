"""Every table of a round plays the same deals, and nobody sees them early."""

import json
import re
from fractions import Fraction
from itertools import count

import pytest

from scopa_app.features.tournaments.formats.duplicate import margins
from scopa_app.features.tournaments.model.games import Round, StageGame
from scopa_app.features.tournaments.play import duplicate, game_rooms
from scopa_app.records.verify import verify
from scopa_engine import Rules
from tests.support.features.clubs import Tournament, a_club, done, refused
from tests.support.in_process import in_a_loop, play_deal

A_CARD = re.compile(r'"(10|[1-9])[DCHS]\b')
DUPLICATE = {"format": "round_robin", "rank_by": "duplicate", "rules": {"deals": 2}}


def played(first, *deals):
    return StageGame(((first,), (first + 1,)), how="played", deals=deals)


@pytest.mark.parametrize(("preset", "sign"), [("scopa", 1), ("perdere", -1)])
def test_a_side_gets_its_margin_less_the_mean_of_those_with_its_cards(preset, sign):
    games = (played(0, (4, 0), (0, 4), (3, 1)), played(2, (3, 1), (2, 1)), played(4, (1, 2), (2, 2)))
    found = margins(Rules.preset(preset), [Round(games)])
    # The first table's third deal broke its tie, and nobody else played it.
    assert [sign * found[entrant] for entrant in range(6)] == [-1, 1, Fraction(7, 2), -3.5, Fraction(-5, 2), 2.5]


def test_walking_away_is_no_better_than_the_worst_table():
    forfeit = StageGame(((4,), (5,)), how="withdrawn", winner=1)
    found = margins(Rules.preset(), [Round((played(0, (4, 0)), played(2, (2, 1)), forfeit))])
    assert [found[entrant] for entrant in range(6)] == [3, -3, -3, 3, -3, 3]


async def begun(club, entrants=4, **more):
    wish = {"stages": [DUPLICATE], "entrants": [[person.id] for person in club.people[1 : entrants + 1]]} | more
    tournament = Tournament(club, (await done(club.boss, "POST", f"{club.path}/tournaments", wish))["id"])
    await tournament.do("start")
    return tournament


async def dealt(club, game):
    """Gives its people. Each tries to cut the deck, which must change nothing."""
    people = [club.people[entrant + 1] for (entrant,) in game["sides"]]
    lines = [await person.connect(game["room"]) for person in people]
    for person, line in zip(people, lines, strict=True):
        await person.do(game["room"], "cut", commit=line.state["next_commit"], value=person.id[:8].encode().hex())
    await people[0].do(game["room"], "start")
    for line in lines:
        await line.hang_up()
    return people


async def record_of(club, game, *, otherwise=False):
    """Once it has been played out, as one of its players gets it. All tables play alike, unless told `otherwise`."""
    code, people = game["room"], await dealt(club, game)
    while otherwise and (turn := (await people[0].look(code))["match"]["turn"]) is not None:
        match = (await people[turn].look(code))["match"]
        await people[turn].do(code, "play", ply=match["ply"], **match["legal"][-1])
    match = await club.play_out(code, people)
    await club.catch_up()
    return await done(people[0], "GET", f"/api/matches/{match['id']}")


def cards(record):
    return [(deal["dealer"], deal["deck"]) for deal in record["deals"][:2]]


@in_a_loop
async def test_a_round_has_the_same_deals_and_is_ranked_by_what_was_made_of_them(sqlite_url, monkeypatch):
    monkeypatch.setattr(duplicate, "entropy", map(str, count()).__next__)
    async with a_club(sqlite_url, 5) as club:
        tournament = await begun(club)
        games = await tournament.open_games()
        one, other = await record_of(club, games[0]), await record_of(club, games[1], otherwise=True)
        assert cards(one) == cards(other) and cards(one)[0][1] != cards(one)[1][1]
        verify(one)

        def leads(record):
            return [sum(first - second for first, second in deal["points"].values()) for deal in record["deals"]]

        gains = [ours - theirs for ours, theirs in zip(leads(one), leads(other), strict=False)]
        assert sum(gains)
        standings = (await tournament.look())["progress"][0]["standings"]
        by_entrant = {line["entrant"]: line["margin"] for line in standings}
        assert [by_entrant[entrant] for game in games for (entrant,) in game["sides"]] == [
            sign * sum(gains) for sign in (1, -1, -1, 1)
        ]
        assert list(by_entrant.values()) == sorted(by_entrant.values(), reverse=True)
        compared = await done(await club.site.person(), "GET", f"{tournament.path}/games/{games[0]['id']}/deals")
        assert compared["gains"][: len(gains)] == gains
        assert [table["game"] for table in compared["tables"]] == [game["id"] for game in games]
        assert cards(await record_of(club, (await tournament.open_games())[0]))[0] != cards(one)[0]


@in_a_loop
async def test_a_round_whose_rooms_open_a_few_at_a_time_has_them_all_and_the_same_deals(sqlite_url, monkeypatch):
    monkeypatch.setattr(game_rooms, "OPENED_AT_ONCE", 1)
    async with a_club(sqlite_url, 7) as club:
        tournament = await begun(club, entrants=6)
        games = await tournament.open_games()
        assert len({game["room"] for game in games} - {None}) == 3  # with no time for due work
        for game in games:
            await tournament.award(game)
        assert [bool(game["room"]) for game in await tournament.open_games()] == [True, False, False]

        await club.catch_up()
        first, *others = [cards(await record_of(club, game)) for game in await tournament.open_games()]
        assert others == [first, first]


@in_a_loop
async def test_no_route_shows_a_card_to_another_table_until_all_have_played(sqlite_url):
    async with a_club(sqlite_url, 5) as club:
        tournament = await begun(club)
        first, second = await tournament.open_games()
        match = (await record_of(club, first))["id"]
        own, later = club.people[first["sides"][0][0] + 1], club.people[second["sides"][0][0] + 1]
        showing = [f"/api/matches/{match}{end}" for end in ("", "/report", "/deals/1/replay", "/deals/1/review?seat=0")]
        for path in showing:  # so that each answer is already kept
            await done(own, "GET", path)

        real = {"code": first["room"], "match_id": match, "tournament_id": tournament.id, "game": first["id"]}
        real |= {"number": 1, "player": own.id, "player_id": own.id}
        paths = [path for path, methods in club.site.app.openapi()["paths"].items() if "get" in methods]
        for person in (later, club.boss, await club.site.person()):
            for path in (*paths, "/r/{code}", "/m/{match_id}"):
                names = real | {"code": club.code} if path.startswith("/api/clubs/") else real
                filled = re.sub(r"\{(\w+)\}", lambda name, names=names: str(names.get(name[1], "0")), path)
                answer = await person.request("GET", f"{filled}?seat=0")
                picture = answer.headers.get("content-type") == "image/png"  # whose bytes can spell a card by chance
                assert picture or path == "/api/presets" or not A_CARD.search(answer.text), path
            assert {await refused(person, "GET", path) for path in showing} == {"cards_withheld"}
            assert (await person.connect(first["room"])).state is None
        assert (await later.look(first["room"]))["details"]["labels"]["tournament"] == tournament.id
        assert await refused(own, "GET", f"{tournament.path}/games/{first['id']}/deals") == "cards_withheld"

        await record_of(club, second)
        for path in showing:
            await done(later, "GET", path)


@pytest.mark.parametrize("way", ["awarded", "ended"])
@in_a_loop
async def test_a_round_that_is_cut_short_gives_up_its_cards(sqlite_url, way):
    async with a_club(sqlite_url, 5) as club:
        tournament = await begun(club)
        first, second = await tournament.open_games()
        path = f"/api/matches/{(await record_of(club, first))['id']}"
        assert await refused(club.boss, "GET", path) == "cards_withheld"
        await (tournament.award(second) if way == "awarded" else tournament.do("end"))
        assert (await done(club.boss, "GET", path))["deals"]


@in_a_loop
async def test_a_game_that_starts_again_has_the_rounds_cards_only_if_they_are_unseen(sqlite_url):
    async with a_club(sqlite_url, 7) as club:
        tournament = await begun(club, 6)
        first, unseen, seen = await tournament.open_games()
        original = await record_of(club, first)
        await play_deal(seen["room"], people := await dealt(club, seen))
        abandoned = (await people[0].look(seen["room"]))["match"]["id"]
        for game in (unseen, seen):
            await tournament.do(f"games/{game['id']}", {"how": "replay"})
        await club.catch_up()
        assert await refused(club.boss, "GET", f"/api/matches/{abandoned}") == "cards_withheld"

        unseen, seen = await tournament.open_games()
        assert cards(await record_of(club, unseen)) == cards(original)
        assert cards(await record_of(club, seen))[0] != cards(original)[0]
        compared = await done(club.boss, "GET", f"{tournament.path}/games/{first['id']}/deals")
        assert [table["game"] for table in compared["tables"]] == [first["id"], unseen["id"]]


@in_a_loop
async def test_a_slow_round_is_dealt_alike_as_it_opens(sqlite_url):
    async with a_club(sqlite_url, 5) as club:
        games = await (await begun(club, pace="slow")).open_games()
        one, other = [(await club.people[game["sides"][0][0] + 1].look(game["room"]))["match"] for game in games]
        assert one["hand"] and one | {"id": ""} == other | {"id": ""}


@in_a_loop
async def test_duplicate_needs_set_deals(sqlite_url):
    async with a_club(sqlite_url, 1) as club:
        answer = await club.boss.request("POST", f"{club.path}/tournaments", {"stages": [DUPLICATE | {"rules": {}}]})
        assert answer.is_client_error and "duplicate" in answer.json()["message"]


@in_a_loop
async def test_a_table_that_is_called_off_shows_none_of_the_rounds_cards(sqlite_url):
    async with a_club(sqlite_url, 5) as club:
        tournament = await begun(club)
        first, second = await tournament.open_games()
        await play_deal(code := first["room"], await dealt(club, first))
        match = (await tournament.award(first))["rounds"][0][0]["match"]
        await club.catch_up()
        later = club.people[second["sides"][0][0] + 1]
        shown = json.dumps([await later.look(code), (await later.connect(code)).state])
        assert "called_off" in shown and not A_CARD.search(shown)
        assert await refused(later, "GET", f"/api/matches/{match}") == "cards_withheld"
