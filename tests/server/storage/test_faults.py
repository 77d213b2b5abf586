"""A database that is full, read-only, damaged or slow, and restoring into or from a wrong one."""

import asyncio
import resource
import sqlite3
import threading
from contextlib import closing

import pytest
from sqlalchemy import func, select

from device import message, some_results
from ridgeline import BadInput
from ridgeline.server.errors import Unavailable
from ridgeline.server.storage import backup
from ridgeline.server.storage import database as databases
from ridgeline.server.storage.database import Database
from ridgeline.server.storage.limits import Limit
from ridgeline.server.storage.schema import attempts, tables
from servers import Process, Server

TABLE = {"code": "ABCD", "version": 1, "body": "{}", "expires": 2**40}


def health(client):
    reply = client.get("/healthz")
    assert (reply.status_code, reply.json()["status"]) == (200, "ok")
    return reply.json()["database"]


def sync(client, count):
    return client.post("/api/sync", json=message(client.who["id"], some_results(count))).status_code


def executed(address, statement):
    with closing(Database(address)) as database, database.engine.begin() as connection:
        if isinstance(statement, str):
            result = connection.exec_driver_sql(statement)
        else:
            result = connection.execute(statement)
        return result.scalar() if result.returns_rows else None


def migrated(address, revision="head"):
    with closing(Database(address)) as database:
        database.migrate(revision)
    return address


@pytest.fixture
def filled(tmp_path):
    """A stopped server's file, which is mostly results, and a client that is signed in."""
    file = tmp_path / "filled"
    with Server(database=str(file)) as server:
        client = server.signed_up("ab")
        assert sync(client, 1000) == 200
        server.stop()
        yield server, client, file


def damage(file):
    with file.open("r+b") as stream:
        stream.seek(file.stat().st_size // 2 // 4096 * 4096)
        stream.write(b"\xff" * 40_960)


def test_a_full_disk_is_reported_until_there_is_room_again(tmp_path):
    with Process(str(tmp_path / "live")) as server:
        client, limit = server.signed_up("ab"), resource.RLIMIT_FSIZE
        assert health(client) == "ok"
        usual = resource.prlimit(server.process.pid, limit)
        room = (tmp_path / "live-wal").stat().st_size + 100_000
        resource.prlimit(server.process.pid, limit, (room, usual[1]))
        assert (sync(client, 1000), health(client), health(client)) == (503, "down", "down")
        resource.prlimit(server.process.pid, limit, usual)
        assert (health(client), sync(client, 1000)) == ("ok", 200)


def test_a_read_only_database_is_reported(postgres):
    address = migrated(postgres.new_database())
    name = databases.url_of(address).database
    executed(address, f'ALTER DATABASE "{name}" SET default_transaction_read_only = on')
    with Server(database=address) as server:
        client = server.client()
        table = {"game": "hearts", "nickname": "Ann"}
        assert health(client) == "down"
        assert client.post("/api/tables/new", json=table).status_code == 503


def test_a_damaged_file_is_reported_and_gives_no_500(filled):
    server, client, file = filled
    damage(file)
    server.start()
    assert (health(client), sync(client, 0), health(client)) == ("down", 503, "down")


def test_a_deleted_file_is_reported(tmp_path):
    with Server(database=str(tmp_path / "live")) as server:
        assert health(server.client()) == "ok"
        (tmp_path / "live").unlink()
        assert health(server.client()) == "down"


def test_a_health_check_leaves_nothing_behind(hosted):
    assert health(hosted.client()) == "ok"
    assert executed(hosted.config.database, select(func.count()).select_from(tables)) == 0


def test_a_transaction_that_was_answered_as_failed_stores_nothing(tmp_path, monkeypatch):
    release = threading.Event()

    def slow(connection):
        connection.execute(tables.insert(), TABLE)
        release.wait(30)

    monkeypatch.setattr(databases, "TIMEOUT_SECONDS", 0.05)
    with closing(Database(migrated(tmp_path / "live"))) as database:
        with pytest.raises(Unavailable):
            asyncio.run(database.run(slow))
        release.set()
    assert executed(tmp_path / "live", select(tables.c.code)) is None


def test_limits_are_counted_without_returning_which_old_sqlite_lacks(tmp_path):
    statements = []
    database = Database(migrated(tmp_path / "live"))
    with closing(database), database.engine.begin() as connection:
        connection.connection.set_trace_callback(statements.append)
        Limit("tries", 1, 1, "Too many tries.").spend(connection, "me")
        with pytest.raises(BadInput, match=r"Try again in 1 minute\."):
            Limit("tries", 1, 1, "Too many tries.").spend(connection, "me")
    assert not any("RETURNING" in statement for statement in statements)


def test_restoring_refuses_a_database_with_only_card_tables_and_does_not_migrate_it(
    new_database, tmp_path
):
    address = migrated(new_database(), "2")
    executed(address, tables.insert().values(TABLE))
    with pytest.raises(BadInput, match=r"not empty.*card_tables"):
        backup.restore(migrated(tmp_path / "backup"), address)
    assert executed(address, select(tables.c.code)) == "ABCD"
    assert executed(address, "SELECT version_num FROM alembic_version") == "2"


def test_restoring_refuses_another_programs_table_of_the_same_name(new_database, tmp_path):
    address = new_database()
    executed(address, "CREATE TABLE results AS SELECT 7 AS theirs")
    with pytest.raises(BadInput, match=r"not empty.*results"):
        backup.restore(migrated(tmp_path / "backup"), address)
    assert executed(address, "SELECT theirs FROM results") == 7


def test_a_server_that_has_only_counted_attempts_can_be_restored_into(new_database, tmp_path):
    file, address = migrated(tmp_path / "backup"), migrated(new_database())
    executed(file, tables.insert().values(TABLE))
    for either in (file, address):
        executed(either, attempts.insert().values(key="same", expires=2**40, count=1))
    backup.restore(file, address)
    assert executed(address, select(tables.c.code)) == "ABCD"


def test_a_damaged_source_is_named_and_nothing_is_written(filled, tmp_path):
    *_, file = filled
    damage(file)
    with pytest.raises(BadInput, match=f"The backup {file} is damaged"):
        backup.restore(file, str(tmp_path / "new"))
    with pytest.raises(BadInput, match=f"The database {file} can't be used"):
        backup.back_up(str(file), tmp_path / "new")
    assert not (tmp_path / "new").exists()


def test_a_backup_whose_rows_do_not_fit_together_is_named(filled, new_database):
    *_, file = filled
    with closing(sqlite3.connect(file)) as edited, edited:
        edited.execute("DELETE FROM accounts")
    with pytest.raises(BadInput, match=f"The database {file} can't be used"):
        backup.restore(file, new_database())
