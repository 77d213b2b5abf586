"""Processes that share a PostgreSQL hear of each other's moves, or say why it is slow."""

from contextlib import closing

from ridgeline.server.config import Pace
from ridgeline.server.rooms import pubsub
from ridgeline.server.storage.database import Database
from room_clients import Seat
from servers import Server, until

# A heartbeat would find the change too.
NO_HEARTBEAT = Pace(heartbeat=3600)


def sees_a_join_through_another_process(address, one):
    with Server(database=address, pace=NO_HEARTBEAT) as other:
        host = Seat.at_new_table(one)
        Seat.joining(other, host.code, "Guest")
        return host.sees(lambda state: state["lobby"]["seats"][1]["name"])


def listeners(address):
    with closing(Database(address)) as database, database.engine.connect() as connection:
        return connection.exec_driver_sql(
            "SELECT pid FROM pg_stat_activity "
            "WHERE datname = current_database() AND query = 'LISTEN ridgeline_tables'"
        ).all()


def test_the_listener_reads_an_address_with_an_escaped_space(postgres, monkeypatch):
    monkeypatch.setattr(pubsub, "POLL_SECONDS", 3600)
    address = f"{postgres.new_database()}?options=-c%20statement_timeout%3D60000"
    with Server(database=address, pace=NO_HEARTBEAT) as server:
        until(lambda: listeners(address))
        assert sees_a_join_through_another_process(address, server)


def test_moves_arrive_and_the_log_says_so_where_notifications_are_lost(
    postgres, monkeypatch, caplog
):
    monkeypatch.setattr(pubsub, "_notify", lambda *_: None)
    monkeypatch.setattr(pubsub, "PROBE_SECONDS", 0.1)
    monkeypatch.setattr(pubsub.log, "handlers", [caplog.handler])
    address = postgres.new_database()
    with Server(database=address, pace=NO_HEARTBEAT) as server:
        until(lambda: "PgBouncer" in caplog.text)
        assert sees_a_join_through_another_process(address, server)


def test_a_listener_that_is_cut_off_says_so_and_comes_back(postgres, monkeypatch, caplog):
    monkeypatch.setattr(pubsub.log, "handlers", [caplog.handler])
    address = postgres.new_database()
    with Server(database=address), closing(Database(address)) as database:
        ((process,),) = until(lambda: listeners(address))
        with database.engine.begin() as connection:
            connection.exec_driver_sql(f"SELECT pg_terminate_backend({process})")
        until(lambda: "Listening to PostgreSQL again" in caplog.text)
        assert "Can't listen to PostgreSQL" in caplog.text
