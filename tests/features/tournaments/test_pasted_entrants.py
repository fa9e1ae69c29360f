"""An organiser signs up a pasted list."""

from tests.support.features.clubs import a_club, done, refused
from tests.support.in_process import in_a_loop

PAIRS = {"players": 4}


def entrants(tournament):
    return [[tournament["people"][player]["name"] for player in entry] for entry in tournament["entrants"]]


@in_a_loop
async def test_members_are_known_by_name_and_the_others_become_guests_once(database_url):
    async with a_club(database_url, 4, PAIRS) as club:
        tournament = await club.tournament("round_robin", [club.people[:2]], start=False)
        await tournament.do("entrants", by=club.people[2])
        pasted = {"names": "Coppie:\n1. Player 1 e Player 0\n2. PLAYER 2 & Aldo\n3. Bruna / Carlo\n4. Player 3"}

        seen = await tournament.do("list/preview", pasted)
        assert [(line["note"], line["new"]) for line in seen["read"]] == [
            ("heading", []),
            ("entered", []),
            (None, ["Aldo"]),
            (None, ["Bruna", "Carlo"]),
            (None, []),
        ]
        assert len((await club.page())["members"]) == 4

        for _ in range(2):
            after = await tournament.do("list", pasted)
            assert entrants(after) == [["Player 0", "Player 1"], ["Player 2", "Aldo"], ["Bruna", "Carlo"], ["Player 3"]]
        guests = [member["name"] for member in (await club.page())["members"] if member["guest"]]
        assert sorted(guests) == ["Aldo", "Bruna", "Carlo"]


@in_a_loop
async def test_a_list_that_is_refused_adds_nobody(sqlite_url):
    async with a_club(sqlite_url, 3, PAIRS) as club:
        tournament = await club.tournament("knockout", [club.people[:2]], start=False)
        await done(await club.site.person("Player 2"), "POST", f"{club.path}/members")
        for line, why in [
            ("Player 1 & Dora", "on line 2, has someone who is signed up with another partner"),
            ("Player 2 & Dora", "on line 2, has the name of several members"),
            ("Carlo, Dora, Eva", "on line 2, is not clearly one pair"),
            ("\n".join(f"A{number} & B{number}" for number in range(127)), "at most 128 entrants"),
        ]:
            response = await club.boss.request("POST", f"{tournament.path}/list", {"names": f"Aldo & Bruna\n{line}"})
            assert response.is_client_error and why in response.json()["message"]
        for route in ("list", "list/preview"):
            assert (
                await refused(club.people[1], "POST", f"{tournament.path}/{route}", {"names": "Aldo"})
                == "not_organiser"
            )
        assert len((await club.page())["members"]) == 4

        await tournament.do("list", {"names": "Aldo & Bruna"})
        await tournament.do("start")
        await refused(club.boss, "POST", f"{tournament.path}/list", {"names": "Carlo & Dora"})
        assert len((await club.page())["members"]) == 6


@in_a_loop
async def test_the_largest_field_is_pasted_in_its_order(sqlite_url):
    async with a_club(sqlite_url, 1) as club:
        tournament = await club.tournament("swiss", [], start=False)
        names = [f"Socio {number}" for number in range(128)]
        assert entrants(await tournament.do("list", {"names": "\n".join(names)})) == [[name] for name in names]
