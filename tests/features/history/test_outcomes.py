"""Who a match counts for. After each test, all that the server has stored is recounted."""

import csv
import runpy

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import insert

from scopa_app.features.history import statistics
from scopa_app.features.history.schema import tallies
from scopa_app.storage.engines import connect, parse_url
from scopa_app.storage.schema import players
from tests.support.client import Person, command, gather, play_on
from tests.support.features.recount import assert_counts_agree
from tests.support.paths import ROOT
from tests.support.server import Server
from tests.support.storage.rows import in_database
from tests.support.waiting import wait_until


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def own_server(request, tmp_path_factory):
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgres" else None
    with Server(tmp_path_factory.mktemp("account"), url) as running:
        yield running


@pytest.fixture
def server(own_server):
    yield own_server
    recount(own_server)


def recount(server):
    engine = connect(parse_url(server.database_url), writing=False)
    with engine.connect() as db:
        assert_counts_agree(db)
    engine.dispose()


def begin(people, bots=0, **options):
    code = people[0].open_room(**{"players": len(people) + bots, "target": 1} | options)
    for seat, person in enumerate(people[1:], 1):
        person.do(code, "sit", seat=seat)
    for seat in range(len(people), len(people) + bots):
        people[0].do(code, "add_bot", seat=seat, level="beginner")
    people[0].do(code, "start")
    return code


def named(server, *names):
    return [Person(server, name) for name in names]


def rematch(code, people):
    for person in people:
        person.do(code, "rematch")


def hand_over(code, holder, claimant):
    request = claimant.do(code, "ask", what="seat", seat=holder.look(code)["you"])
    holder.do(code, "answer", request=request, agree=True)


def listed(person, **query):
    return person.get("/api/matches", **query)["matches"]


def played_with(person, role="opponents"):
    return {each["player"]: each["matches"] for each in person.get("/api/stats")[role]}


def tally(person, code):
    return {each["player"]: each["matches"] for each in person.get(f"/api/rooms/{code}/history")["tally"]}


def spreadsheet(person):
    return list(csv.DictReader(person.http.get("/api/me/matches.csv").content.decode("utf-8-sig").splitlines()))


def test_leaving_with_one_card_to_go_changes_no_count(server):
    ada, bea = people = named(server, "Ada", "Bea")
    code = begin(people)
    play_on(code, people, until=lambda state: state["match"]["ply"] == 35)
    bea.do(code, "leave")
    won = play_on(code, [ada])["match"]["winner"] == 1
    (match,) = listed(bea, result="won" if won else "lost")
    assert ([seat["left"] for seat in match["seats"]], match["scope"]) == ([False, True], "people")
    assert (played_with(ada), played_with(bea)) == ({bea.id: 1}, {ada.id: 1})
    stats = bea.get("/api/stats")
    assert (stats["people"]["matches"], stats["people"]["wins"], ada.get("/api/stats")["bots"]["matches"]) == (
        1,
        won,
        0,
    )
    assert (listed(bea, result="left"), listed(ada, result="left")) == ([match], [])
    (hers,), (his,) = spreadsheet(bea), spreadsheet(ada)
    assert (hers["result"], hers["left"], his["left"]) == (match["result"], "yes", "no")


def test_friends_among_bots_are_opponents_and_partners(server):
    ada, bea, carla = people = named(server, "Ada", "Bea", "Carla")
    play_on(begin(people[:2], bots=2), people[:2])
    play_on(begin(people, bots=1), people)
    assert (played_with(ada), played_with(ada, "partners")) == ({bea.id: 2}, {carla.id: 1})
    assert [match["scope"] for match in listed(ada, opponent=bea.id)] == ["bots", "bots"]
    assert ada.get("/api/stats")["people"]["matches"] == 0


def test_records_against_friends_are_apart_with_people_and_with_bots(server):
    ada, bea, carla = people = named(server, "Ada", "Bea", "Carla")
    with_bots = play_on(begin(people, bots=1), people)["match"]["winner"] == 0
    alone = play_on(begin(people[:2]), people[:2])["match"]["winner"] == 0
    stats = ada.get("/api/stats")

    def records(scope, role):
        return [(each["player"], each["matches"], each["wins"]) for each in stats[scope][role]]

    assert (records("people", "opponents"), records("people", "partners")) == ([(bea.id, 1, alone)], [])
    assert records("bots", "opponents") == [(bea.id, 1, with_bots)]
    assert records("bots", "partners") == [(carla.id, 1, with_bots)]


def test_an_upgrade_counts_the_matches_with_bots_among_those_with_each_friend(server):
    ada, bea, phone, carla = named(server, "Ada", "Bea", "Bea", "Carla")
    play_on(code := begin([ada, bea, carla], bots=1), [ada, bea, carla])
    rematch(code, [ada, bea, carla])
    hand_over(code, bea, phone)
    play_on(code, [ada, phone, carla])

    def upgrade(db):
        assert db.execute(tallies.delete().where(tallies.c.scope.like("%with_bots"))).rowcount
        (script,) = ROOT.glob("migrations/versions/*_friends_with_bots.py")
        with Operations.context(MigrationContext.configure(db)):
            runpy.run_path(script)["upgrade"]()

    in_database(server, upgrade)
    recount(server)


def test_a_seat_that_goes_back_and_forth_is_one_person_to_the_others(server):
    ada, marco, phone, zia = named(server, "Ada", "Marco", "Marco", "Zia")
    elsewhere = begin([marco, zia])
    play_on(elsewhere, [marco, zia])
    code = begin([ada, marco])
    play_on(code, [ada, marco])
    rematch(code, [ada, marco])
    hand_over(code, marco, phone)
    assert tally(ada, code) == {ada.id: 1, phone.id: 1}
    play_on(code, [ada, phone])
    rematch(code, [ada, phone])
    play_on(code, [ada, phone])
    assert (tally(ada, code), played_with(ada)) == ({ada.id: 3, phone.id: 3}, {phone.id: 3})
    assert len(listed(ada, opponent=phone.id)) == len(listed(ada, opponent=marco.id)) == 3
    third, second, first = (match["id"] for match in listed(ada))
    assert [match["id"] for match in listed(phone)] == [third, second]
    assert [(match["id"], match["former_name"]) for match in listed(marco)[:-1]] == [(second, "Marco"), (first, None)]
    assert (played_with(phone), played_with(marco)) == ({ada.id: 2}, {ada.id: 2, zia.id: 1})
    assert (played_with(zia), tally(zia, elsewhere)) == ({marco.id: 1}, {marco.id: 1, zia.id: 1})
    hand_over(code, phone, marco)
    assert (tally(ada, code), played_with(ada)) == ({ada.id: 3, marco.id: 3}, {marco.id: 3})


def test_two_who_have_played_each_other_stay_two(server):
    ada, bea, cousin = named(server, "Ada", "Bea", "Bea")
    code = begin([ada, bea])
    play_on(code, [ada, bea])
    rematch(code, [ada, bea])
    hand_over(code, bea, cousin)
    play_on(code, [ada, cousin])
    assert played_with(ada) == {cousin.id: 2}
    begin([bea, cousin])
    assert played_with(ada) == {bea.id: 1, cousin.id: 1}


@pytest.mark.parametrize("returns", [False, True])
def test_someone_covered_from_the_first_card_has_played_only_if_they_come(start_server, database_url, returns):
    server = start_server(database_url, absence_seconds=0.3)
    ada, bea = named(server, "Ada", "Bea")
    code = begin([ada, bea])
    ada.connect(code)
    wait_until(lambda: "seq" in ada.send(code, command("cover", seat=1)), "Bea to be gone")
    if returns:
        bea.do(code, "return")
    play_on(code, [ada, bea] if returns else [ada])
    (match,) = listed(bea)
    assert (match["result"] == "absent", match["scope"]) == ((False, "people") if returns else (True, "bots"))
    assert len(played_with(ada)) == len(listed(ada, opponent=bea.id)) == len(played_with(bea)) == returns
    recount(server)


def test_a_rooms_tally_is_by_wins_and_leaves_swaps_out(server):
    code, people = gather(server, target=1)
    people[0].do(code, "start")
    winner = people[play_on(code, people)["match"]["winner"]]
    for person in people:
        person.do(code, "ask", what="swap")
    play_on(code, people)
    past = winner.get(f"/api/rooms/{code}/history")
    assert [match["counted"] for match in past["matches"]] == [False, True]
    assert [(each["player"] == winner.id, each["matches"]) for each in past["tally"]] == [(True, 1), (False, 1)]


def test_standings_have_no_limit_and_a_room_puts_wins_before_matches(start_server, database_url):
    start_server(database_url).kill()
    engine = connect(parse_url(database_url), writing=True)
    with engine.begin() as db:
        db.execute(insert(players), [{"id": str(n), "name": f"Guest {n}", "created_at": 0} for n in range(40)])
        counts = [{"name": str(n), "tries": 100 - n, "hits": n, "streak": 0, "best_streak": 0} for n in range(40)]
        db.execute(
            insert(tallies), [{"owner": "me", "scope": s} | each for each in counts for s in ("room", "opponent")]
        )
        assert [each["wins"] for each in statistics.statistics_of(db, "me")["opponents"]] == list(range(40))
        assert [each["wins"] for each in statistics.standings(db, "me", "room")] == list(range(40))[::-1]
    engine.dispose()


def test_the_spreadsheet_names_everyone_and_knows_that_lowest_wins(server):
    dario, *marcos, elio = people = named(server, "Dario92", "Marco", "Marco", "Elio")
    code = begin(people, preset="perdere", sides=4)
    assert elio.http.delete("/api/me").is_success
    totals = play_on(code, people[:3])["match"]["totals"]
    (row,) = spreadsheet(dario)
    both = "Marco + Marco (2)" if marcos[0].id < marcos[1].id else "Marco (2) + Marco"
    assert (row["you"], row["opponents"]) == ("Dario92", f"{both} + Former player")
    assert (int(row["your_points"]), int(row["their_points"])) == (totals[0], min(totals[1:]))


def test_a_namesake_has_one_mark_in_the_whole_spreadsheet_and_it_is_the_clubs(server):
    dario, *marcos = named(server, "Dario", "Marco", "Marco", "Marco")
    marcos.sort(key=lambda marco: marco.id)
    for marco in marcos:
        play_on(begin([dario, marco]), [dario, marco])

    def opponents():
        return [row["opponents"] for row in reversed(spreadsheet(dario))]

    assert opponents() == ["Marco", "Marco (2)", "Marco (3)"]
    club = dario.http.post("/api/clubs", json={"name": "Circolo"}).json()["code"]
    for marco in marcos[1:]:
        assert marco.http.post(f"/api/clubs/{club}/members").is_success
    assert opponents() == ["Marco (3)", "Marco", "Marco (2)"]
