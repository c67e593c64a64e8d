import os
import signal

import pytest

from parlor_games import OptionError, life

distributed = pytest.importorskip("distributed")


def test_a_cluster_that_loses_a_worker_gives_the_census_of_one_run():
    options = {"seed": "k_test", "symmetry": "C2_4", "start": 70}
    settings = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(**settings) as cluster, distributed.Client(cluster) as client:
        victims = [min(client.run(os.getpid).values())]

        def kill_a_worker(soups):
            if victims:
                assert soups < 1003
                os.kill(victims.pop(), signal.SIGKILL)

        census = life.soup_on_cluster(client, 1003, batch=13, on_progress=kill_a_worker, **options)
        assert not victims
        assert census == life.soup(count=1003, **options)

        stopped = life.soup_on_cluster(client, 50, batch=10, on_progress=lambda soups: soups < 20)
        assert stopped == life.soup(seed=stopped.seed, count=20) | {"complete": False}
        with pytest.raises(OptionError):
            life.soup_on_cluster(client, 10, batch=0)
