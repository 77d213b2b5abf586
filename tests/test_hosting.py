"""The server as a host runs it: real processes, real databases, and things going wrong."""

import json
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import MetaData

from device import message, new_id, some_results
from lines import DATA
from postgres import Postgres
from ridgeline.server.storage.database import Database
from ridgeline.server.storage.schema import metadata
from seating import Seat
from serving import COMMAND, PASSWORD, Process, Server, until

SIGN_IN = {"name": "ab", "password": PASSWORD}


def command(*arguments):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)], capture_output=True, text=True, check=False
    )


def test_the_migrations_make_the_tables_that_the_code_expects(new_database):
    with closing(Database(new_database())) as database:
        database.open()
        with database.engine.connect() as connection:
            assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.parametrize(
    "sample", sorted(DATA.glob("formats/database-*.json")), ids=lambda p: p.stem
)
def test_the_stored_data_of_each_earlier_version_opens_whole(new_database, sample):
    stored, address = json.loads(sample.read_text()), new_database()
    with closing(Database(address)) as database:
        database.migrate(stored["revision"])
        tables = MetaData()
        tables.reflect(database.engine)
        with database.engine.begin() as connection:
            for name, rows in stored["rows"].items():
                connection.execute(tables.tables[name].insert(), rows)
    with Server(database=address) as server:
        client = server.client()
        assert client.post("/api/account/sign-in", json=SIGN_IN).status_code == 200
        file = client.get("/api/account/export").json()
        for seat in stored.get("seats", []):
            hand = Seat(server, seat["ticket"]).welcomed().state["match"]["hand"]
            assert [held["card"] for held in hand] == seat["hand"]
    bodies = [row["body"] for row in stored["rows"]["results"]]
    assert file["results"] == [json.loads(body) for body in bodies if body]
    assert file["settings"]["values"]["theme"]["value"] == "felt"


def test_the_newest_revision_has_a_stored_sample(tmp_path):
    with closing(Database(tmp_path / "new")) as database:
        database.open()
        with database.engine.connect() as connection:
            revision = MigrationContext.configure(connection).get_current_revision()
    assert (DATA / f"formats/database-{revision}.json").exists()


def test_killing_the_server_mid_sync_loses_nothing_that_was_acknowledged(new_database):
    with Process(new_database()) as server:
        client, acknowledged = server.signed_up("ab"), []

        def send():
            with suppress(httpx.TransportError):
                while True:
                    results = some_results(50)
                    client.post(
                        "/api/sync", json=message(client.who["id"], results)
                    ).raise_for_status()
                    acknowledged.extend(result["id"] for result in results)

        senders = [threading.Thread(target=send) for _ in range(3)]
        for sender in senders:
            sender.start()
        until(lambda: len(acknowledged) >= 500)
        server.kill()
        for sender in senders:
            sender.join()
        server.start()
        stored = [result["id"] for result in client.get("/api/account/export").json()["results"]]
    assert set(acknowledged) <= set(stored)
    assert len(stored) % 50 == 0


def test_with_the_database_down_solitaire_plays_and_the_rest_comes_back_by_itself():
    with Postgres() as postgres:
        address = postgres.new_database()
        postgres.stop()
        with Process(address, "--log-level", "info") as server:
            stranger = server.client()
            assert stranger.post("/api/account", json=SIGN_IN).status_code == 503
            postgres.start()
            client = server.signed_up("ab")
            sync = message(client.who["id"], some_results(1))
            postgres.stop()
            assert client.post("/api/sync", json=sync).status_code == 503
            assert client.get("/healthz").json()["database"] == "down"
            deal = {"op": "new", "game": "ridge", "id": new_id(), "seed": 1}
            assert client.post("/api/play", json=deal).json()["view"]
            postgres.start()
            assert client.post("/api/sync", json=sync).status_code == 200
            stranger.post("/api/account/sign-in", json={"name": PASSWORD, "password": PASSWORD})
            assert server.stop() == 0
            log = server.log()
    assert all(words in log for words in ("database is down", "database is back", "Wrong secret"))
    secrets = (
        postgres.password,
        PASSWORD,
        client.cookies["ridgeline"],
        client.who["recovery_code"],
    )
    assert not any(secret in log for secret in (*secrets, "Traceback"))


def test_two_processes_share_accounts_and_limits(postgres):
    address = postgres.new_database()
    with Process(address) as one, Process(address) as other:
        cookies = dict(one.signed_up("ab").cookies)
        assert other.client(cookies=cookies).get("/api/account").status_code == 200
        clients = [one.client(), other.client()] * 6
        wrong = {**SIGN_IN, "password": "wrong"}
        statuses = [c.post("/api/account/sign-in", json=wrong).status_code for c in clients]
    assert statuses == [401] * 10 + [429] * 2


def test_a_backup_of_a_running_server_restores_into_the_other_kind_of_database(postgres, tmp_path):
    file, address = tmp_path / "backup.sqlite3", postgres.new_database()
    with Server() as server:
        client, results = server.signed_up("ab"), some_results(3)
        client.post("/api/sync", json=message(client.who["id"], results))
        backups = [command("backup", file, "--database", server.config.database) for _ in range(2)]
        restores = [command("restore", file, "--database", address) for _ in range(2)]
        server.stop(), server.start(database=address)
        assert client.get("/api/account/export").json()["results"] == results
    assert [done.returncode for done in backups + restores] == [0, 2, 0, 2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve --database mysql://me:secret@host/x", "--database takes"),
        ("serve --database {}/text", "not a database"),
        ("serve --database {}/no/folder", "can't be used"),
        ("serve --database {}/newer", "newer version"),
        ("serve --public-url ftp://x", "not an address"),
        ("serve --trusted-proxies nginx", "no IP address"),
        ("restore {}/missing", "no database at"),
    ],
)
def test_a_bad_flag_gets_one_line(tmp_path, arguments, cause):
    (tmp_path / "text").write_text("cards " * 100)
    with closing(sqlite3.connect(tmp_path / "newer")) as newer:
        newer.executescript("CREATE TABLE alembic_version AS SELECT '999' AS version_num")
    done = command("--port", 0, *arguments.format(tmp_path).split())
    assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (2, 1, True)
    assert "secret" not in done.stderr


def test_schemathesis_passes(tmp_path):
    config = Path(__file__).parent.parent / "schemathesis.toml"
    with Server() as server:
        tool = [Path(sys.executable).parent / "schemathesis", "--config-file", config, "run"]
        options = ["--max-examples", "10", "--generation-deterministic", "--no-color"]
        done = subprocess.run(
            [*tool, f"{server.url}/openapi.json", *options],
            cwd=tmp_path,
            capture_output=True,
            text=True,
            check=False,
        )
    assert done.returncode == 0, done.stdout


def test_the_desktop_app_keeps_each_servers_token_to_that_server(tmp_path):
    with Server() as first, Server() as second, Server(relay=tmp_path / "host") as app:
        window = app.client()
        assert window.post("/api/account", json=SIGN_IN).json()["error"]["code"] == "no-server"
        assert window.post("/api/host", json={"address": f" {first.url}/ "}).json() == {
            "address": first.url
        }
        account = window.post("/api/account", json=SIGN_IN).json()["id"]
        window.post("/api/sync", json=message(account, some_results(2))).raise_for_status()
        assert len(window.get("/api/account/export").json()["results"]) == 2
        assert window.get("/api/account", headers={"host": "rebound.test"}).status_code == 403
        second.stop(), second.start(database=first.config.database)
        window.post("/api/host", json={"address": second.url})
        assert window.get("/api/account").status_code == 401
        second.stop()
        assert window.post("/api/account/sign-in", json=SIGN_IN).status_code == 503
