"""Events as their organisers published them, through the routes, from the entries to the podium."""

from collections import Counter
from contextlib import asynccontextmanager

from tests.support.features.clubs import Tournament, a_club, done, refused
from tests.support.in_process import in_a_loop


@asynccontextmanager
async def an_event(database_url, entrants, rules, *stages, alone=False, **more):
    """Of guests, seeded in the order of their numbers."""
    async with a_club(database_url, 1) as club:
        size = 1 if alone else rules.get("players", 2) // 2
        names = "\n".join(f"Guest {number}x" for number in range(entrants * size))
        guests = [
            each["id"] for each in (await done(club.boss, "POST", f"{club.path}/guests", {"names": names}))["guests"]
        ]
        entries = [guests[start : start + size] for start in range(0, len(guests), size)]
        wish = {"stages": stages, "rules": rules, "entrants": entries, "cards": "real"} | more
        made = await done(club.boss, "POST", f"{club.path}/tournaments", wish)
        yield Tournament(club, made["id"])


def to_the_favourite(game):
    """The better seed wins, and the better the loser's seed, the closer it is."""
    target, loser = game["rules"]["target"], max(map(min, game["sides"]))
    return [target if min(side) < loser else (target - 2) - loser // 4 for side in game["sides"]]


async def play(tournament, score=to_the_favourite):
    """Gives the finished tournament, and its games by stage."""
    shown = await tournament.do("start")
    while shown["status"] == "playing":
        game = next(game for game in shown["rounds"][-1] if not game["how"])
        shown = await tournament.do(f"games/{game['id']}", {"how": "played", "score": score(game)})
    games = [game for round in shown["rounds"] for game in round]
    return shown, [[game for game in games if game["stage"] == stage] for stage in range(len(shown["stages"]))]


def pair(game):
    return tuple(sorted(entrant for side in game["sides"] for entrant in side))


def places(shown):
    return [(line["entrant"], line["place"]) for line in shown["standings"]]


def group_mates(shown, games):
    """How many of these games are between two of one group."""
    return sum(set(pair(game)) <= set(group) for game in games for group in shown["progress"][0]["groups"])


@in_a_loop
async def test_scopone_at_alia(sqlite_url):
    def score(game):
        """The final goes to its third game."""
        return to_the_favourite(game)[:: -1 if (game["stage"], pair(game), game["number"]) == (2, (0, 1), 2) else 1]

    stages = [
        {"format": "round_robin", "groups": 4, "advance": 3},
        {"format": "knockout", "advance": 4},
        {"format": "knockout", "best_of": 3},
    ]
    async with an_event(sqlite_url, 16, {"preset": "scopone", "players": 4}, *stages) as event:
        shown, (groups, early, late) = await play(event, score)
        assert [min(group) for group in shown["progress"][0]["groups"]] == [0, 1, 2, 3]
        assert (len(groups), len(early), group_mates(shown, early)) == (24, 8, 0)
        assert sorted(shown["progress"][0]["through"]) == list(range(12))
        assert sorted(shown["byes"][3]) == [0, 1, 2, 3]
        assert sorted(Counter(map(pair, late)).values()) == [2, 2, 3]
        assert {game["room"] for game in groups + early + late} == {None}
        assert (shown["champions"], places(shown)[:2]) == ([0], [(0, 1), (1, 2)])
        assert [place for _, place in places(shown)[2:]] == [3] * 2 + [5] * 4 + [9] * 4 + [13] * 4
        assert sum(row["matches"] for row in (await event.club.page())["standings"]) == 4 * (24 + 8 + 7)


@in_a_loop
async def test_four_groups_of_six_home_and_away_ranked_by_points(sqlite_url):
    def score(game):
        """The last seed loses every game, but only after a long fight."""
        if game["stage"] == 0 and 23 in pair(game):
            return [30 if side == [23] else 32 for side in game["sides"]]
        return to_the_favourite(game)

    stages = [
        {"format": "round_robin", "groups": 4, "legs": 2, "rank_by": "points", "advance": 4},
        {"format": "knockout", "legs": 2},
    ]
    async with an_event(sqlite_url, 24, {"target": 15, "win_by": 2}, *stages, cards="online") as event:
        game = (await event.do("start"))["rounds"][0][0]
        close = {"how": "played", "score": [15, 14]}
        assert await refused(event.club.boss, "POST", f"{event.path}/games/{game['id']}", close) == "invalid_input"
        shown, (groups, knockout) = await play(event, score)
        assert len({str(game["sides"]) for game in groups}) == len(groups) == 4 * 6 * 5
        line = next(line for line in shown["progress"][0]["standings"] if line["entrant"] == 23)
        assert (line["place"], line["wins"], line["points_for"]) == (1, 0, 300)
        assert list(Counter(map(pair, knockout)).values()) == [2] * 15
        assert group_mates(shown, [game for game in knockout if game["round"] <= 12]) == 0
        assert all(game["room"] for game in groups + knockout)
        assert shown["champions"] == [0]


@in_a_loop
async def test_escoba_with_a_target_for_each_stage(sqlite_url):
    stages = [
        {"format": "round_robin", "groups": 4, "advance": 2},
        {"format": "knockout", "advance": 4, "rules": {"target": 17}},
        {"format": "knockout", "advance": 2, "rules": {"target": 21}},
        {"format": "knockout", "rules": {"target": 25}},
    ]
    rules = {"preset": "escoba", "target": 13, "win_by": 2}
    async with an_event(sqlite_url, 12, rules, *stages, cards="online") as event:
        shown, by_stage = await play(event)
        for games, count, target in zip(by_stage, (12, 4, 2, 1), (13, 17, 21, 25), strict=True):
            played_to = [tuple(game["rules"][each] for each in ("preset", "target", "win_by")) for game in games]
            assert played_to == [("escoba", target, 2)] * count
        assert group_mates(shown, by_stage[1] + by_stage[2]) == 0
        assert (shown["champions"], [place for _, place in places(shown)[:8]]) == ([0], [1, 2, 3, 3, 5, 5, 5, 5])


@in_a_loop
async def test_groups_and_then_a_danish_round(sqlite_url):
    def score(game):
        """In the last round, the last table has the widest win of the day."""
        if game["stage"] == 1 and game["table"] == 4:
            return [30, 0]
        return to_the_favourite(game)

    stages = [{"format": "round_robin", "groups": 2}, {"format": "swiss", "rounds": 1}]
    async with an_event(sqlite_url, 8, {"players": 4}, *stages) as event:
        shown, (_, danish) = await play(event, score)
        order = [line["entrant"] for line in shown["progress"][0]["standings"]]
        assert [game["sides"] for game in danish] == [[[order[top]], [order[top + 1]]] for top in (0, 2, 4, 6)]
        assert (shown["champions"], [line["wins"] for line in shown["standings"]]) == ([0], [4, 3, 3, 2, 2, 1, 1, 0])


@in_a_loop
async def test_scopone_to_ten_with_partners_drawn(sqlite_url):
    rules = {"preset": "scopone", "players": 4, "target": 10, "redeal_low": True}
    async with an_event(sqlite_url, 8, rules, {"format": "mixer", "rounds": 7}, alone=True) as event:
        shown, (games,) = await play(event)
        assert len({frozenset(side) for game in games for side in game["sides"]}) == 8 * 7 // 2
        assert {(game["rules"]["target"], game["rules"]["redeal_low"]) for game in games} == {(10, True)}
        unbeaten = {line["entrant"] for line in shown["standings"] if line["wins"] == 7}
        # The draw may keep the second seed from ever facing the first, and then points decide between them.
        assert 0 in unbeaten and shown["champions"] and set(shown["champions"]) <= unbeaten


@in_a_loop
async def test_the_same_deals_played_again_by_others(sqlite_url):
    async with a_club(sqlite_url, 8, {"preset": "scopone", "players": 4, "deals": 1}) as club:
        pairs = [club.people[first : first + 2] for first in range(0, 8, 2)]
        stages = [{"format": "swiss", "rounds": 1, "rank_by": "duplicate"}]
        event = await club.tournament(None, pairs, stages=stages)
        games, records = await event.open_games(), []
        for game, choice in zip(games, (0, -1), strict=True):
            people = [person for (entrant,) in game["sides"] for person in pairs[entrant]]
            records.append(await played_at_the_table(club, game["room"], people, choice))
        one, other = ([(deal["dealer"], deal["deck"]) for deal in record["deals"]] for record in records)
        assert one[0] == other[0]
        gain = sum(
            lead(ours) - lead(theirs) for ours, theirs in zip(*(each["deals"] for each in records), strict=False)
        )
        shown = await event.look()
        margins = {line["entrant"]: line["margin"] for line in shown["standings"]}
        assert [margins[entrant] for game in games for (entrant,) in game["sides"]] == [gain, -gain, -gain, gain]
        assert (shown["status"], {margins[champion] for champion in shown["champions"]}) == ("finished", {abs(gain)})


@in_a_loop
async def test_the_same_deals_played_again_with_real_cards(sqlite_url):
    scores = iter([[14, 6], [11, 9], [8, 12]])
    stage = {"format": "swiss", "rounds": 1, "rank_by": "duplicate"}
    async with an_event(sqlite_url, 6, {"preset": "scopone", "players": 4, "deals": 4}, stage) as event:
        shown, (games,) = await play(event, lambda _: next(scores))
        margins = {line["entrant"]: line["margin"] for line in shown["standings"]}
        assert [margins[entrant] for game in games for (entrant,) in game["sides"]] == [9, -9, 0, 0, -9, 9]


async def played_at_the_table(club, room, people, choice):
    """Gives the record. In the first deal, everyone makes this `choice` among their legal moves."""
    lines = [await person.connect(room) for person in people]
    await people[0].do(room, "start")
    by_seat = {line.state["you"]: person for line, person in zip(lines, people, strict=True)}
    for line in lines:
        await line.hang_up()
    while (state := await people[0].look(room))["phase"] == "playing":
        person = by_seat[state["match"]["turn"]]
        match = (await person.look(room))["match"]
        await person.do(room, "play", ply=match["ply"], **match["legal"][choice])
    match = await club.play_out(room, people)
    await club.catch_up()
    return await done(people[0], "GET", f"/api/matches/{match['id']}")


def lead(deal):
    return sum(first - second for first, second in deal["points"].values())
