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
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from device import message, new_id, some_results
from forked import run_command
from known_games import DATA
from postgres import Postgres
from ridgeline.server.config import Config
from ridgeline.server.storage import backup
from ridgeline.server.storage.database import Database
from ridgeline.server.storage.schema import metadata
from room_clients import Seat
from servers import PASSWORD, Process, Server, until

SIGN_IN = {"name": "ab", "password": PASSWORD}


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
        backups = [
            run_command("backup", file, "--database", server.config.database) for _ in range(2)
        ]
        restores = [run_command("restore", file, "--database", address) for _ in range(2)]
        server.stop(), server.start(database=address)
        assert client.get("/api/account/export").json()["results"] == results
    assert [done.returncode for done in backups + restores] == [0, 2, 0, 2]


def test_backing_up_and_restoring_leave_an_older_source_as_it_is(new_database, tmp_path):
    def revision(address):
        with closing(Database(address)) as database, database.engine.connect() as connection:
            return MigrationContext.configure(connection).get_current_revision()

    old, new, file = new_database(), new_database(), tmp_path / "backup"
    with closing(Database(old)) as database:
        database.migrate("1")
    backup.back_up(old, file)
    before = file.read_bytes()
    backup.restore(file, new)
    assert (file.read_bytes(), revision(old), revision(file)) == (before, "1", "1")
    assert int(revision(new)) > 1


def test_only_its_owner_can_read_a_database_or_a_backup(tmp_path):
    with Server(database=str(tmp_path / "live")) as server:
        backup.back_up(server.config.database, tmp_path / "backup")
        assert {file.stat().st_mode & 0o077 for file in tmp_path.iterdir()} == {0}


def test_a_proxy_is_trusted_by_its_network_and_under_its_ipv6_name():
    trusted = Config.checked(None, None, "127.0.0.1, 172.17.0.1/16").trusted_proxies
    hosts = ProxyHeadersMiddleware(None, trusted).trusted_hosts
    assert all(host in hosts for host in ("127.0.0.1", "::ffff:127.0.0.1", "172.17.3.4"))
    assert not any(host in hosts for host in ("127.0.0.2", "::ffff:172.18.0.1"))


def test_an_uptime_monitor_may_ask_with_head(client):
    assert client.head("/healthz").status_code == 200


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve --database mysql://me:secret@host/x", "--database takes"),
        ("serve --database postgresql://me:a@secret@localhost/x", "%40"),
        ("restore {}/text --database {}/new", "text can't be used"),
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
    done = run_command("--port", 0, *arguments.replace("{}", str(tmp_path)).split())
    assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (2, 1, True)
    assert "secret" not in done.stderr


def test_schemathesis_passes(tmp_path):
    config = Path(__file__).parents[2] / "schemathesis.toml"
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
            "relay": True,
            "address": first.url,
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


@pytest.mark.parametrize(
    ("bypassed", "status"), [("127.0.0.1,fe80::/10,[::1]", 200), ("localhost", 400)]
)
def test_a_proxy_that_the_desktop_app_cannot_use_matters_only_where_it_applies(
    server, tmp_path, monkeypatch, bypassed, status
):
    monkeypatch.setenv("http_proxy", f"socks://127.0.0.1:{server.port}/")
    monkeypatch.setenv("no_proxy", bypassed)
    with Server(relay=tmp_path / "host") as app:
        reply = app.client().post("/api/host", json={"address": server.url})
    assert (reply.status_code, "HTTPS_PROXY" in reply.text) == (status, status == 400)


def test_a_mistyped_server_is_refused_with_advice(server, tmp_path):
    with Server(relay=tmp_path / "host") as app:
        for address, words in (("127.0.0.300", "no address"), (server.url[7:], "with http://")):
            assert words in app.client().post("/api/host", json={"address": address}).text
