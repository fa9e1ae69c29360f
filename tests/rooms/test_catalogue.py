from scopa_app.rooms.catalogue import catalogue


def test_only_the_games_of_fifteen_count_the_played_card_in_the_sum():
    makes = {name: game["makes"] for name, game in catalogue()["presets"].items() if game["makes"]}
    assert (makes["quindici"], makes["escoba"]) == (15, 15)
    assert not {"scopa", "asso", "cirulla"} & makes.keys()
