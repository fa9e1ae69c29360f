"""The ready plans, and what is promised of their games and length."""

import pytest

from scopa_app.features.tournaments.model import plan, results, shapes
from scopa_app.features.tournaments.model.games import Stage
from scopa_app.features.tournaments.model.tournament import Tournament
from scopa_app.features.tournaments.wire import MOST_ENTRANTS
from scopa_engine import Rules
from tests.support.features.clubs import a_club, done, refused
from tests.support.in_process import in_a_loop

PAIRS = Rules.preset("scopa", players=4)
SHAPES = "/api/tournament-shapes"


def stages_of(shape):
    return tuple(Stage(**stage) for stage in shape["stages"])


@pytest.mark.parametrize(("offer", "fewest"), [(shapes.for_fixed_sides, 2), (shapes.for_a_mixer, 3)])
def test_every_size_is_offered_plans_that_work_and_the_first_fits_if_any_can(offer, fewest):
    for size in range(fewest, MOST_ENTRANTS + 1):
        offered = offer(size, minutes := (20, 90, 180, None)[size // 4 % 4], PAIRS, "real")
        assert 1 <= len({shape["name"] for shape in offered}) == len(offered) <= shapes.MOST_OFFERED
        assert minutes in (20, None) or offered[0]["minutes"] <= minutes
        for shape in offered:
            plan.check(stages_of(shape), PAIRS, size)


@pytest.mark.parametrize("size", [3, 4, 6, 7, 13])
def test_a_shape_has_the_games_and_rounds_that_it_promises(size):
    for shape in shapes.for_fixed_sides(size, None, PAIRS, "real") + shapes.for_a_mixer(size, None, PAIRS, "real"):
        width = 1 if shape["stages"][0]["format"] == "mixer" else 2
        entrants = tuple((f"{each}a", f"{each}b")[:width] for each in range(size))
        now = results.start(Tournament("id", stages_of(shape), PAIRS, "luck", entrants=entrants), {}, {})
        while now.in_play:
            now = results.played(now, now.in_play[0].id, 0, (11, 5))
        assert (len(now.progress.games), len(now.progress.rounds)) == (shape["games"], shape["rounds"])


@in_a_loop
async def test_the_shapes_on_offer_can_be_made_and_ones_own_is_measured_or_refused(sqlite_url):
    async with a_club(sqlite_url, 1) as club:

        async def offered(query):
            return (await done(club.boss, "GET", f"{SHAPES}?{query}"))["shapes"]

        usual, *_ = await offered("entrants=16&minutes=180&players=4&cards=real")
        assert (usual["name"], usual["games"], usual["minutes"]) == ("groups", 32, 150)
        made = await club.tournament(None, [], stages=usual["stages"], start=False)
        assert (await made.look())["stages"] == usual["stages"]
        for query in "entrants=7&players=4&mixer=true", "entrants=7&players=4&mixer=true&minutes=60":
            assert 7 in [shape["rounds"] for shape in await offered(query)]
        own = {"stages": usual["stages"], "entrants": 16, "cards": "real"}
        assert await done(club.boss, "POST", SHAPES, own) == usual | {"name": "own"}
        assert (await done(club.boss, "POST", SHAPES, own | {"rules": {"target": 21}}))["minutes"] > usual["minutes"]
        assert await refused(club.boss, "POST", SHAPES, own | {"entrants": 7}) == "invalid_input"
        assert await refused(club.boss, "GET", f"{SHAPES}?entrants=129") == "invalid_input"
        assert await refused(club.boss, "GET", f"{SHAPES}?players=3") == "bad_rules"
