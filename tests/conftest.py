import gc

import pytest
from argon2 import PasswordHasher
from hypothesis import settings

from postgres import Access, Postgres
from servers import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

POSTGRES = pytest.StashKey()


def pytest_collection_finish():
    """Spares the garbage collector from going through all that was imported, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


def start_postgres(config):
    if POSTGRES not in config.stash:
        running = config.stash[POSTGRES] = Postgres(durable=False)
        config.add_cleanup(running.__exit__)
    return config.stash[POSTGRES]


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node):
    """All of xdist's workers share one PostgreSQL, where each test has a database of its own."""
    running = start_postgres(node.config)
    node.workerinput["postgres"] = (running.port, running.password)


@pytest.fixture(scope="session", autouse=True)
def apart_from_the_user(tmp_path_factory):
    """Servers that tests start as processes keep the real cost of hashing."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RIDGELINE_DATABASE", str(tmp_path_factory.mktemp("data") / "default.sqlite3"))
        patch.setattr("ridgeline.server.accounts.passwords._hasher", PasswordHasher(1, 64, 1))
        yield


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def client(server):
    return server.client()


@pytest.fixture(scope="session")
def postgres(pytestconfig):
    if hasattr(pytestconfig, "workerinput"):
        return Access(*pytestconfig.workerinput["postgres"])
    return start_postgres(pytestconfig)


@pytest.fixture(params=["sqlite", "postgres"])
def new_database(request, tmp_path_factory):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database
    return lambda: str(tmp_path_factory.mktemp("data") / "server.sqlite3")


@pytest.fixture
def hosted(new_database):
    """A server of its own, on each database in turn."""
    with Server(database=new_database()) as running:
        yield running
