"""What follows a player about: their face and preferences."""

from tests.support.client import Person, gather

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
