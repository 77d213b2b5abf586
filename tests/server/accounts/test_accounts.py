"""Accounts over HTTP, on both databases."""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from sqlalchemy import select

from device import Device, message, some_results
from ridgeline.server.accounts import deletion, guessing
from ridgeline.server.storage.database import Database
from ridgeline.server.storage.schema import metadata
from servers import PASSWORD, Server, until

OTHER = "a different ridge"


def sign_in(client, name, password=PASSWORD, **options):
    return client.post("/api/account/sign-in", json={"name": name, "password": password}, **options)


def signed_in(client):
    return {200: True, 401: False}[client.get("/api/account").status_code]


def everything_stored(server):
    database = Database(server.config.database)
    with database.engine.connect() as connection:
        rows = {
            name: connection.execute(select(table)).all() for name, table in metadata.tables.items()
        }
    database.close()
    return rows


def test_a_name_is_the_same_in_any_case_or_unicode_form(hosted):
    made = hosted.signed_up("  Zoë  Straße ").who
    assert made["name"] == "Zoë Straße"
    for name in ("ZOË STRASSE", "zoe\u0308 straße", "Ｚoë\u200d\u00a0Straße"):
        assert sign_in(hosted.client(), name).json() == {"id": made["id"], "name": "Zoë Straße"}
        again = hosted.client().post("/api/account", json={"name": name, "password": OTHER})
        assert again.status_code == 409


@pytest.mark.parametrize(
    ("name", "password", "cause"),
    [
        ("x", PASSWORD, "2 to 32"),
        ("x" * 33, PASSWORD, "2 to 32"),
        ("x\u200d", PASSWORD, "2 to 32"),
        ("ab\0", PASSWORD, "control"),
        ("ab\u202e", PASSWORD, "control"),
        ("ab", "x9!kq2z", "8 to 128"),
        ("ab", "xyz" * 43, "8 to 128"),
        ("ab", "Password", "too common"),
        ("ab", "password123!", "too common"),
        ("ab", "1qaz2wsx", "too common"),
        ("ab", "love2024", "too common"),
        ("ab", "123456789012", "too common"),
        ("long-name", "LONG-NAME", "too common"),
        ("ab", 12345678, "“password” is refused"),
    ],
)
def test_a_bad_name_or_password_is_refused_with_the_cause(client, name, password, cause):
    refused = client.post("/api/account", json={"name": name, "password": password})
    assert (refused.status_code, cause in refused.json()["error"]["message"]) == (400, True)


def test_a_password_counts_to_its_last_character_and_strangers_get_one_answer(hosted):
    client, long = hosted.client(), "pé♠ " * 32
    assert client.post("/api/account", json={"name": "ab", "password": long}).status_code == 201
    tries = [("ab", long.strip()), ("ab", long.upper()), ("nobody", long), ("a\0b", long)]
    assert {(r.status_code, r.text) for r in (sign_in(client, *one) for one in tries)} == {
        (401, sign_in(client, "ab", "").text)
    }
    assert sign_in(client, "ab", long).status_code == 200


def test_no_secret_is_stored_as_it_is(hosted):
    client = hosted.signed_up("ab")
    sign_in(client, PASSWORD)
    stored = str(everything_stored(hosted))
    assert "$argon2id$" in stored
    code = client.who["recovery_code"]
    for secret in (PASSWORD, client.cookies["ridgeline"], code, code.replace("-", "")):
        assert secret not in stored


@pytest.mark.parametrize(
    ("settings", "secure"),
    [
        ({}, False),
        ({"trusted_proxies": "127.0.0.1"}, True),
        ({"public_url": "https://a.test"}, True),
    ],
)
def test_the_cookie_is_http_only_same_site_and_secure_on_https(settings, secure):
    with Server(**settings) as server:
        client = server.client(headers={"x-forwarded-proto": "https"})
        made = client.post("/api/account", json={"name": "ab", "password": PASSWORD})
    cookie = made.headers.get_list("set-cookie")[0]
    assert {"HttpOnly", "SameSite=strict"} < set(cookie.split("; "))
    assert ("Secure" in cookie, cookie.startswith("__Host-")) == (secure, secure)


def test_cross_site_requests_are_refused(hosted):
    client = hosted.signed_up("ab")
    for origin in ("https://other.test", "null", "http://127.0.0.1:1", f"{hosted.url}.other.test"):
        assert client.post("/api/account/sign-out", headers={"origin": origin}).status_code == 403
        assert sign_in(client, "ab", headers={"origin": origin}).status_code == 403
    assert signed_in(client)
    assert sign_in(client, "ab", headers={"origin": hosted.url}).status_code == 200


def test_signing_out_revokes_the_token_here_or_everywhere(hosted):
    here, there, third = hosted.signed_up("ab"), hosted.client(), hosted.client()
    sign_in(there, "ab"), sign_in(third, "ab")
    stranger, copy = hosted.signed_up("cd"), hosted.client(cookies=dict(here.cookies))
    here.post("/api/account/sign-out")
    assert [*map(signed_in, (here, copy, there))] == [False, False, True]
    there.post("/api/account/sign-out", json={"everywhere": True})
    assert [*map(signed_in, (there, third, stranger))] == [False, False, True]


def test_a_token_expires(hosted, monkeypatch):
    monkeypatch.setattr("ridgeline.server.accounts.tokens.TOKEN_SECONDS", -1)
    client = hosted.signed_up("ab")
    assert not signed_in(client)
    assert client.post("/api/sync", json=message(client.who["id"])).status_code == 401


def test_changing_the_password_needs_the_old_one_and_signs_out_the_others(hosted):
    here, there = hosted.signed_up("ab"), hosted.client()
    sign_in(there, "ab")
    for old, status in ((OTHER, 401), (PASSWORD, 200)):
        changed = here.post("/api/account/password", json={"password": old, "new_password": OTHER})
        assert changed.status_code == status
    assert (signed_in(here), signed_in(there)) == (True, False)
    assert [sign_in(there, "ab", tried).status_code for tried in (PASSWORD, OTHER)] == [401, 200]


def test_a_recovery_code_works_once_however_it_is_typed(hosted):
    old, new = hosted.signed_up("ab"), hosted.client()
    typed = old.who["recovery_code"].lower().replace("-", " ").replace("0", "o")

    def recover(code, password=OTHER):
        fields = {"name": "AB", "recovery_code": code, "new_password": password}
        return new.post("/api/account/recover", json=fields)

    assert [recover("A").status_code, recover(typed, "short").status_code] == [401, 400]
    following = recover(typed).json()["recovery_code"]
    assert (signed_in(old), signed_in(new)) == (False, True)
    assert [recover(typed).status_code, recover(following).status_code] == [401, 200]


def test_the_download_is_an_export_and_deleting_leaves_nothing(hosted):
    client, results = hosted.signed_up("ab"), some_results(1500)
    for page in (results[:1000], results[1000:]):
        client.post(
            "/api/sync", json=message(client.who["id"], page, reset={results[0]["device"]: 2})
        )
    file = client.get("/api/account/export").json()
    assert (file["results"], file["account"]["name"]) == (results, "ab")
    device = Device()
    assert device.run("import", file)["results"] == 1500
    assert device.reset == {results[0]["device"]: 2}
    assert client.post("/api/account/delete", json={"password": OTHER}).status_code == 401
    assert client.post("/api/account/delete", json={"password": PASSWORD}).status_code == 200
    until(lambda: not everything_stored(hosted)["accounts"])
    left = {name for name, rows in everything_stored(hosted).items() if rows}
    assert left == {"attempts", "revoked_tokens"}


def test_a_deleted_name_is_in_none_of_the_databases_files():
    with Server() as server:
        client, folder = server.signed_up("Marigold"), Path(server.config.database).parent

        def on_disk():
            return any(b"arigold" in file.read_bytes() for file in folder.iterdir())

        client.post("/api/sync", json=message(client.who["id"], some_results(20)))
        assert on_disk()
        client.post("/api/account/delete", json={"password": PASSWORD}).raise_for_status()
        assert not on_disk()


def test_deleting_answers_before_the_results_are_erased_and_a_restart_finishes_it(
    hosted, monkeypatch
):
    client = hosted.signed_up("ab")
    client.post("/api/sync", json=message(client.who["id"], some_results(30)))
    with monkeypatch.context() as patch:
        patch.setattr(
            deletion, "ROWS_AT_ONCE", 0
        )  # so it never ends, and others take turns with it
        assert client.post("/api/account/delete", json={"password": PASSWORD}).status_code == 200
        assert sign_in(hosted.client(), "ab").status_code == 401
        assert hosted.signed_up("ab").get("/api/account/export").json()["results"] == []
        hosted.stop()
    assert len(everything_stored(hosted)["results"]) == 30
    monkeypatch.setattr(deletion, "ROWS_AT_ONCE", 7)
    hosted.start()
    until(lambda: len(everything_stored(hosted)["accounts"]) == 1)
    assert everything_stored(hosted)["results"] == []


@pytest.mark.parametrize(
    ("route", "fields", "reason"),
    [
        ("sign-out", {"everywhere": True}, "revoked"),
        ("password", {"password": PASSWORD, "new_password": OTHER}, "revoked"),
        ("recover", {"name": "ab", "new_password": OTHER}, "revoked"),
        ("delete", {"password": PASSWORD}, "deleted"),
    ],
)
def test_a_sync_tells_a_token_that_was_ended_from_one_that_is_unknown(
    hosted, route, fields, reason
):
    here, there = hosted.signed_up("ab"), hosted.client()
    sign_in(there, "ab")
    here.post(f"/api/account/{route}", json={**fields, "recovery_code": here.who["recovery_code"]})

    def refusal(client, account, results=()):
        error = client.post("/api/sync", json=message(account, results)).json()["error"]
        return error["code"], error["reason"]

    own, unknown = here.who["id"], hosted.client(cookies={"ridgeline": "unknown"})
    assert refusal(there, own) == refusal(there, own, some_results(9)) == ("signed-out", reason)
    assert refusal(unknown, own) == refusal(there, "0" * 24) == ("signed-out", None)


def test_a_token_that_the_page_has_marked_opens_nothing_but_the_sign_out(hosted):
    token = hosted.signed_up("ab").cookies["ridgeline"]
    marked = hosted.client(cookies={"ridgeline": token, "ridgeline-signed-in": "leaving"})
    assert marked.get("/api/account/export").status_code == 401
    assert marked.post("/api/account/sign-out").status_code == 200
    assert not signed_in(hosted.client(cookies={"ridgeline": token}))


def test_guesses_at_a_name_are_limited_even_all_at_once_and_only_for_a_while(hosted, monkeypatch):
    owner, guesser = hosted.signed_up("ab"), hosted.client()
    assert {sign_in(owner, "ab").status_code for _ in range(12)} == {200}
    with ThreadPoolExecutor(8) as pool:
        statuses = [*pool.map(lambda n: sign_in(guesser, "AB", str(n)).status_code, range(24))]
    assert (statuses.count(401), statuses.count(429)) == (10, 14)
    assert (sign_in(guesser, "ab").status_code, signed_in(owner)) == (429, True)
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 15 * 60)
    assert sign_in(guesser, "ab").status_code == 200


def test_guesses_from_many_addresses_are_limited_and_the_owner_still_gets_in(new_database):
    with Server(database=new_database(), trusted_proxies="127.0.0.1") as server:

        def at(number):
            return server.client(headers={"x-forwarded-for": f"192.0.2.{number}"})

        def accepted(client, tries):
            return [sign_in(client, "ab", "wrong").status_code for _ in range(tries)].count(401)

        device = server.signed_up("ab")
        assert [accepted(at(number), 12) for number in range(4)] == [10, 10, 5, 1]
        assert sign_in(at(100), "ab").status_code == 200
        assert sum(accepted(at(number), 2) for number in range(4, 40)) == 24
        assert sign_in(at(101), "ab").status_code == 429

        assert sign_in(device, "ab").status_code == 200
        made = device.post("/api/account/recovery-code", json={"password": PASSWORD}).json()
        recovery = {"name": "ab", "recovery_code": made["recovery_code"], "new_password": OTHER}
        for number in range(12):
            at(number).post("/api/account/recover", json={**recovery, "recovery_code": "A"})
        assert at(0).post("/api/account/recover", json=recovery).status_code == 200
        assert sign_in(at(0), "ab", OTHER).status_code == 200


def test_a_signed_in_device_may_not_guess_without_limit(hosted):
    client = hosted.signed_up("ab")
    tries = [client.post("/api/account/delete", json={"password": OTHER}) for _ in range(11)]
    assert [one.status_code for one in tries] == [401] * 10 + [429]
    assert sign_in(hosted.client(), "ab").status_code == 200


@pytest.mark.parametrize(("proxies", "last"), [("", 429), ("127.0.0.1", 401)])
def test_guesses_from_an_address_are_limited_and_only_a_trusted_proxy_names_it(proxies, last):
    with Server(trusted_proxies=proxies) as server:
        client = server.client()
        for n in range(guessing.PER_ADDRESS.most + 1):
            answer = sign_in(client, f"name {n}", headers={"x-forwarded-for": f"192.0.2.{n}"})
    assert answer.status_code == last


def test_new_accounts_downloads_and_tokens_are_limited():
    with Server(trusted_proxies="127.0.0.1") as server:
        first, client = server.signed_up("ab"), server.client()
        downloads = [first.get("/api/account/export").status_code for _ in range(31)]
        assert downloads == [200] * 30 + [429]

        def sign_up(address):
            weak = {"name": "cd", "password": ""}
            return client.post("/api/account", json=weak, headers={"x-forwarded-for": address})

        assert [sign_up(f"2001:db8::{n}").status_code for n in range(101)] == [400] * 100 + [429]
        assert sign_up("2001:db8:0:1::").status_code == 400
        for _ in range(51):
            client.cookies.clear(), sign_in(client, "ab")
        assert (len(everything_stored(server)["tokens"]), signed_in(client)) == (50, True)


def test_the_password_gets_a_new_recovery_code_and_ends_the_old_one(hosted):
    client = hosted.signed_up("ab")
    route, old = "/api/account/recovery-code", client.who["recovery_code"]
    assert hosted.client().post(route, json={"password": PASSWORD}).status_code == 401
    assert client.post(route, json={"password": "wrong"}).status_code == 401
    new = client.post(route, json={"password": PASSWORD}).json()["recovery_code"]
    assert client.get("/api/account").status_code == 200
    for code, status in ((old, 401), (new, 200)):
        body = {"name": "ab", "recovery_code": code, "new_password": "a different ridge"}
        assert hosted.client().post("/api/account/recover", json=body).status_code == status
