"""Where a match played with real cards shows, and what follows when it is put right."""

import csv
import io
import json
from random import Random

import pytest
from typer.testing import CliRunner

from scopa_app.cli import app
from scopa_app.features.clubs.scores import ratings
from scopa_app.features.clubs.scores import recount as seasons
from scopa_app.features.history import recount as tallies
from scopa_app.features.pictures import result as pictures
from scopa_app.features.results import scores, service
from scopa_app.features.results.wire import NewResult, TypedScore
from scopa_engine import PRESETS, Match, Rules, Shuffle
from tests.support.clock import FakeClock
from tests.support.features.clubs import a_club, done, refused
from tests.support.features.recount import assert_counts_agree
from tests.support.features.results import act, asking, body, enter, guest_of
from tests.support.in_process import in_a_loop, serving

HANDS = [
    {"cards": [1, 0], "diamonds": [1, 0], "settebello": [1, 0], "sevens": [1, 0], "scopas": [3, 1]},
    {"cards": [1, 0], "settebello": [0, 1], "scopas": [3, 0]},
]
KEPT = {"hands": HANDS, "totals": [11, 2]}


async def rows_of(person, path):
    return list(csv.DictReader(io.StringIO((await person.request("GET", path)).content.decode("utf-8-sig"))))


@in_a_loop
async def test_it_is_marked_everywhere_has_no_moves_and_counts_only_what_is_known(sqlite_url, tmp_path):
    async with serving(sqlite_url, FakeClock()) as site:
        ada = await site.person("Ada")
        nonna, nonno, zio = [await guest_of(ada, name) for name in ("Nonna", "Nonno", "Zio")]

        async def known():
            tally = (await ada.get("/api/stats"))["people"]
            return tally["wins"], tally["deals"], tally["scopas"], {each["deals"] for each in tally["points"]}

        await enter(ada, ada, nonna)
        assert await known() == (1, 0, 0, set())
        await enter(ada, [ada, zio], [nonna, nonno], **KEPT)
        assert await known() == (2, 0, 0, {2})
        match = f"/api/matches/{(result := await enter(ada, ada, nonna, **KEPT))['id']}"
        assert await known() == (3, 2, 6, {4})
        await site.hub.database.read(assert_counts_agree)

        summary = (await done(ada, "GET", f"{match}/report"))["match"]
        assert (summary["real_cards"], summary["room"], summary["deals"]) == (True, None, [[7, 1], [4, 1]])
        for moves in ("replay", "review?seat=0"):
            assert await refused(ada, "GET", f"{match}/deals/1/{moves}") == "unknown_deal"
        assert (await ada.get("/api/puzzles/next"))["puzzle"] is None
        rows = await rows_of(ada, "/api/me/matches.csv")
        assert [(row["deals"], row["real_cards"]) for row in rows] == [("2", "yes"), ("2", "yes"), ("", "yes")]
        poster = pictures.poster_of(await site.hub.database.read(pictures.read, result["id"]), "en")
        assert (poster.aside, [row.tally for row in poster.rows]) == ("Played with real cards · 2 hands", [6, 1])

        (file := tmp_path / "matches.json").write_text(json.dumps(records := await ada.get("/api/me/matches.json")))
        assert CliRunner().invoke(app, ["verify", str(file)]).output.count("Played with real cards") == 3
        assert "Won by Ada and Zio." in CliRunner().invoke(app, ["replay", str(file)]).output
        for forged in ({"totals": [12, 2]}, {"winner": 1}):
            file.write_text(json.dumps(records[0] | forged))
            assert CliRunner().invoke(app, ["verify", str(file)]).exit_code == 1


@in_a_loop
async def test_it_counts_for_a_room_of_ones_own_and_for_that_rooms_club(sqlite_url):
    async with a_club(sqlite_url, 3, {}) as club:
        boss, ada, bea = club.people
        room = await club.table(boss, ada)

        async def wins():
            history = await ada.get(f"/api/rooms/{room}/history")
            evening = {line["who"][0]["player"]: line["wins"] for line in history["evening"]}
            assert evening == {each["player"]: each["wins"] for each in history["tally"]}
            assert evening == {each["player"]: each["wins"] for each in (await club.page())["standings"]}
            return evening

        assert await refused(bea, "POST", "/api/results", body(bea, ada, room=room)) == "not_seated"
        result = await enter(boss, boss, ada, room=room)
        assert await wins() == {boss.id: 1, ada.id: 0}
        assert [row["real_cards"] for row in await rows_of(ada, f"{club.path}/matches.csv")] == ["yes"]
        result = await act(boss, result, "correct", totals=[7, 11])
        await club.catch_up()
        assert await wins() == {boss.id: 0, ada.id: 1}
        await act(boss, result, "strike")
        await club.catch_up()
        assert await wins() == {}


def plain_standings(played):
    """Matches, wins and rating by player, from each match's sides and winner in turn."""
    table = {}
    for sides, winner in played:
        before = [[table.get(player, (0, 0, ratings.NEW)) for player in side] for side in sides]
        after = ratings.rated([[row[2] for row in side] for side in before], winner)
        for number, side in enumerate(sides):
            for player, (matches, wins, _), rating in zip(side, before[number], after[number], strict=True):
                table[player] = matches + 1, wins + (number == winner), rating
    return {player: (matches, wins, ratings.shown(rating)) for player, (matches, wins, rating) in table.items()}


def shown(page):
    return {row["player"]: (row["matches"], row["wins"], row["rating"]) for row in page["standings"]}


@in_a_loop
async def test_after_any_corrections_the_counts_equal_a_plain_recount(database_url, monkeypatch):
    for module in (seasons, tallies):
        monkeypatch.setattr(module, "MATCHES_PER_BATCH", 3)
    async with a_club(database_url, 4) as club:
        rng, ids, standing = Random(1), [person.id for person in club.people], {}
        online = await club.play(await club.table(*club.people[:2]))
        played = {online["id"]: ([ids[:1], ids[1:2]], online["winner"])}
        for step in range(24):
            what, winner = rng.choice(["enter", "enter", "correct", "strike"]) if standing else "enter", step % 2
            totals = [[11, 7], [7, 11]][winner]
            if what == "enter":
                people = rng.sample(ids, rng.choice([2, 4]))
                result = await enter(club.boss, people[::2], people[1::2], totals=totals, club=club.code)
                standing[result["id"]], played[result["id"]] = result, ([people[::2], people[1::2]], winner)
            elif what == "correct":
                match = rng.choice(list(standing))
                standing[match] = await act(club.boss, standing[match], "correct", totals=totals)
                played[match] = played[match][0], winner
            else:
                await act(club.boss, standing.pop(match := rng.choice(list(standing))), "strike")
                del played[match]
            if step % 4 == 3:
                await club.catch_up()
                assert shown(await club.page()) == plain_standings(played.values())
                await club.site.hub.database.read(assert_counts_agree)


@pytest.mark.parametrize("recount", [seasons, tallies])
@in_a_loop
async def test_a_match_that_ends_during_a_recount_is_not_lost(sqlite_url, monkeypatch, recount):
    async with a_club(sqlite_url, 2, {}) as club:
        (boss, ada), late, replace = club.people, [], recount._replace

        def after_another(*arguments):
            if not late:
                wish = NewResult(**body(boss, ada, club=club.code))
                late.append(service.enter(arguments[-1], boss.id, wish, club.site.clock.wall()))
            replace(*arguments)

        monkeypatch.setattr(recount, "_replace", after_another)
        await act(boss, await enter(boss, boss, ada, club=club.code), "correct", totals=[7, 11])
        await club.site.clock.advance(5)
        sides = [[boss.id], [ada.id]]
        assert shown(await club.page()) == plain_standings([(sides, 1), (sides, 0)])
        await club.site.hub.database.read(assert_counts_agree)


@in_a_loop
async def test_only_an_organiser_corrects_a_past_season_and_its_champion_follows(database_url):
    async with a_club(database_url, 3, {}) as club:
        boss, ada, bea = club.people
        result = await enter(boss, ada, bea, club=club.code, **KEPT)
        assert [row["scopas"] for row in (await club.page())["standings"]] == [6, 1]
        await done(boss, "POST", f"{club.path}/seasons", {"season": 1})
        await enter(boss, ada, bea, club=club.code)

        async def champions():
            await club.catch_up()
            page = await club.page()
            assert shown(page) == plain_standings([([[ada.id], [bea.id]], 0)])
            return [each["id"] for each in page["seasons"][0]["champions"]]

        assert await champions() == [ada.id]
        assert await refused(bea, *asking(result, "strike")) == "not_organiser"
        result = await act(boss, result, "correct", totals=[7, 11])
        assert await champions() == [bea.id]
        await act(boss, result, "strike")
        assert await champions() == []


@in_a_loop
async def test_what_cannot_be_a_match_is_refused_with_the_reason(sqlite_url):
    async with serving(sqlite_url, FakeClock()) as site:
        ada = await site.person("Ada")
        nonna, zio = await guest_of(ada, "Nonna"), await guest_of(ada, "Zio")
        for wrong, reason in [
            ({"totals": [10, 7]}, "nobody has reached 11"),
            ({"totals": [12, 12]}, "level"),
            ({"totals": [12, 11], "rules": {"win_by": 2}}, "the lead is less than two"),
            ({"totals": [11, 2], "hands": HANDS, "rules": {"deals": 12}}, "of the 12 hands have been played"),
            ({"totals": [11, 7, 3]}, "each of the 2 sides"),
            ({"winner": 1}, "has not won"),
            ({"winner": 1, "rules": {"napola": True}}, "all ten diamonds"),
            ({"hands": HANDS}, "add up to 11 to 2"),
            ({"hands": [{"settebello": [1, 1]}]}, "only one side can score settebello"),
            ({"hands": [{"cards": [1, 0]}]}, "settebello cannot be worth 0"),
            ({"hands": [{"settebello": [1, 0], "napola": [2, 0]}], "rules": {"napola": True}}, "napola cannot"),
            ({"hands": [{"primiera": [1, 0]}]}, "not 'primiera'"),
            ({"sides": [[ada.id], [ada.id]]}, "named twice"),
            ({"sides": [[ada.id], ["nobody"]]}, "no player 'nobody'"),
            ({"sides": [[ada.id], [nonna, zio]]}, "as many players"),
            ({"rules": {"players": 4}}, "for 4 players"),
            ({"rules": {"preset": "scopone"}}, "players in scopone"),
        ]:
            answer = await ada.request("POST", "/api/results", body(ada, nonna) | wrong)
            assert answer.status_code == 422 and reason in answer.json()["message"], answer.text
        assert (await enter(ada, ada, nonna, totals=[21, 9], rules={"preset": "perdere"}))["winner"] == 1
        assert (await enter(ada, ada, nonna, totals=[3, 4], rules={"deals": 2}))["winner"] == 1
        swept = await enter(ada, ada, nonna, totals=[20, 13], winner=1, rules={"napola": True, "target": 21})
        assert swept["winner"] == 1


@pytest.mark.parametrize("preset", PRESETS)
def test_every_match_that_the_engine_plays_is_a_possible_result(preset):
    rng = Random(preset)
    napola = not (PRESETS[preset].lowest_wins or PRESETS[preset].extra_points)
    for rules in [Rules.preset(preset), Rules.preset(preset, napola=napola, re_bello=True)] * 3:
        match, hands = Match.start(rules), []
        while match.winner is None:
            match = match.deal(Shuffle.settle(rules, rng.randbytes(32).hex(), [""] * rules.players).deck())
            while match.turn is not None:
                match = match.play(rng.choice(match.legal_moves()))
            hands.append({name: list(points) for name, points in match.score.points.items()})
        score = {"totals": list(match.totals), "hands": hands, "winner": match.winner}
        assert scores.checked(rules, TypedScore(**score)) == score
