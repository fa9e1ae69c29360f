"""What follows a player about: their face and preferences."""

import pytest

from scopa_app.features.preferences import service
from scopa_app.features.preferences.schema import preferences
from scopa_app.wire.errors import Refusal
from tests.support.client import Person, gather
from tests.support.clock import FakeClock
from tests.support.in_process import in_a_loop, serving
from tests.support.storage.rows import in_database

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


def test_preferences_take_four_kilobytes_in_all_and_a_merge_adds_no_more(either_server):
    ada, phone = Person(either_server, "Ada"), Person(either_server, "Ada")

    def put(person, key):
        return person.http.patch(PATH, json={"preferences": {key: "🍋" * 300}}).status_code

    assert [put(ada, key) for key in "abcd"] == [200, 200, 200, 413]
    assert put(phone, "e") == phone.http.patch(PATH, json={"preferences": {"f": 1}}).status_code == 200
    phone.post("/api/handovers/redeem", {"secret": ada.post("/api/handovers")["url"], "merge": True})
    assert sorted(ada.get(PATH)["preferences"]) == [*"abcf"]


def test_more_than_that_from_an_earlier_release_is_kept_but_cannot_grow(server):
    ada, rows = Person(server, "Ada"), [{"key": key, "value": f'"{"x" * 900}"'} for key in "abcdefgh"]
    in_database(server, lambda db: db.execute(preferences.insert().values(player=ada.id), rows))
    assert len(ada.get(PATH)["preferences"]) == 8
    assert ada.http.patch(PATH, json={"preferences": {"big": True}}).status_code == 413
    assert ada.http.patch(PATH, json={"preferences": {"a": None, "big": True}}).json()["preferences"]["big"]


def test_a_face_reaches_the_table_and_outlasts_a_new_name(server):
    code, (north, west) = gather(server)
    west.http.patch("/api/me", json={"name": "West", "face": "bun"})
    west.http.patch("/api/me", json={"name": "Nonna"})
    assert [(seat["name"], seat["face"]) for seat in north.look(code)["seats"]] == [("North", ""), ("Nonna", "bun")]
    assert "face" in west.http.patch("/api/me", json={"name": "Nonna", "face": "<b>"}).json()["message"]


@in_a_loop
async def test_a_choice_that_was_on_its_way_as_its_player_was_deleted_is_refused(sqlite_url):
    async with serving(sqlite_url, FakeClock()) as site:
        ada = await site.person("Ada")
        assert (await ada.request("DELETE", "/api/me")).status_code == 204
        with pytest.raises(Refusal, match="deleted"):
            await site.hub.database.write(service.write, ada.id, {"deck": '"french"'})
