"""Whatever dies in mid-play, every acknowledged move is there, none twice, and every match finishes."""

import random

from tests.faults.load import Load

KILLS = 3


def test_a_server_killed_again_and_again(start_server, database_url):
    server, rng = start_server(database_url), random.Random(1)
    with Load([server], rooms=6) as load:
        for _ in range(KILLS):
            load.wait_for_moves(rng.randint(1, 40))
            server.restart()
        load.assert_nothing_was_lost()


def test_postgres_crashing_under_two_servers(start_together, own_postgres):
    servers, rng = start_together(2, own_postgres.new_database()), random.Random(2)
    with Load(servers, rooms=6) as load:
        for _ in range(2):
            load.wait_for_moves(rng.randint(1, 40))
            own_postgres.stop()
            own_postgres.start()
        load.wait_for_moves(rng.randint(1, 40))
        servers[1].kill()
        load.assert_nothing_was_lost()
