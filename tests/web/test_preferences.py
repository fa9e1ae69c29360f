"""What follows a player about: their face and preferences. And the evening's running score."""

from tests.support.client import Person, gather
from tests.support.clock import FakeClock
from tests.support.in_process import in_a_loop, play_deal, serving

PATH = "/api/me/preferences"


def test_each_preference_keeps_its_latest_value_and_all_go_with_the_player(either_server):
    ada = Person(either_server, "Ada")
    ada.http.patch(PATH, json={"preferences": {"deck": "piacentine", "solo": {"players": 4}}})
    ada.http.patch(PATH, json={"preferences": {"deck": "french\u0000"}})
    kept = {"preferences": {"deck": "french\u0000", "solo": {"players": 4}}}
    assert ada.get(PATH) == kept
    assert Person(either_server, "Bea").get(PATH) == Person(either_server).get(PATH) == {"preferences": {}}
    for bad in (
        {"deck": "x" * 1001},
        {letter * n: 1 for letter in "ab" for n in range(1, 33)},
    ):
        assert ada.http.patch(PATH, json={"preferences": bad}).json()["code"] == "too_large"
    assert ada.http.patch(PATH, json={"preferences": {"deck": 10**30}}).json()["code"] == "invalid_input"
    assert ada.http.delete("/api/me").status_code == 204


def test_a_face_reaches_the_table_and_outlasts_a_new_name(server):
    code, (north, west) = gather(server)
    west.http.patch("/api/me", json={"name": "West", "face": "bun"})
    west.http.patch("/api/me", json={"name": "Nonna"})
    assert [(seat["name"], seat["face"]) for seat in north.look(code)["seats"]] == [("North", ""), ("Nonna", "bun")]
    assert "face" in west.http.patch("/api/me", json={"name": "Nonna", "face": "<b>"}).json()["message"]


async def win(code, people):
    while (state := await people[0].look(code))["phase"] != "finished":
        if state["phase"] == "scoring":
            for person in people:
                await person.do(code, "ready", deal=state["match"]["deal"])
        await play_deal(code, people)
    return sorted(seat["name"] for seat in state["seats"] if seat["side"] == state["match"]["winner"])


@in_a_loop
async def test_the_running_score_has_a_line_for_each_pair_and_begins_again_next_week(sqlite_url):
    async with serving(sqlite_url, clock := FakeClock()) as site:
        code, people = await site.started(players=4, target=1)
        winners = []
        for pause in (0, 7 * 86400, None):
            winners.append(await win(code, people))
            evening = (await people[0].get(f"/api/rooms/{code}/history"))["evening"]
            lines = [(sorted(each["name"] for each in line["who"]), line["wins"]) for line in evening]
            assert sorted(lines) == [(pair, winners.count(pair)) for pair in (["East", "West"], ["North", "South"])]
            if pause:
                clock.set_wall(by=pause)
                winners = []
            for person in people:
                await person.do(code, "rematch")
