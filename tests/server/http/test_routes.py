"""The HTTP routes, over a real socket."""

import re

import pytest

from device import new_id
from ridgeline.api.dispatch import REQUEST_LIMIT, handle


def test_the_route_answers_as_handle_does(client):
    request = {"op": "open", "game": "tripeaks", "link": {"deal": "1"}, "id": new_id()}
    request |= {"seed": 1, "today": "2026-03-01"}
    assert client.post("/api/play", json=request).json() == handle(request)


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[1]", b"\xff", b'{"op": "open", "game": "\\ud800"}', b'{"op": "move"}']
)
def test_a_bad_request_gets_a_message_and_never_a_500(client, body):
    response = client.post("/api/play", content=body)
    assert response.status_code == 400
    assert response.json()["error"]["message"]


@pytest.mark.parametrize(("value", "name"), [(None, "null"), (True, "true"), ({}, "an object")])
def test_a_message_calls_a_value_by_its_name_in_json(client, value, name):
    refusal = client.post("/api/play", json={"op": value}).json()["error"]
    assert refusal["message"].endswith(f"should be text, not {name}.")


@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_request_is_refused(client, chunked):
    body = b" " * (REQUEST_LIMIT + 1)
    response = client.post("/api/play", content=iter([body]) if chunked else body)
    assert (response.status_code, response.json()["error"]["code"]) == (413, "too-large")


def test_a_page_of_another_build_gets_no_save(client):
    request = {"op": "new", "game": "ridge", "id": new_id(), "seed": 1}
    assert client.post("/api/play", json={**request, "build": "other"}).status_code == 409
    build = client.get("/healthz").json()["build"]
    assert client.post("/api/play", json={**request, "build": build}).status_code == 200


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/", 200),
        ("/ridge", 200),
        ("/tripeaks/", 200),
        ("/poker", 404),
        ("/%00", 404),
        ("/a/b", 404),
    ],
)
def test_every_address_gets_the_page(client, path, status):
    response = client.get(path)
    assert (response.status_code, '<div id="app">' in response.text) == (status, True)
    assert response.headers["cache-control"] == "no-cache"
    assert "default-src 'none'" in response.headers["content-security-policy"]


def test_only_built_files_are_served(client):
    for path in ("/assets/missing.js", "/assets/%2e%2e/%2e%2e/app.py", "/api/other"):
        response = client.get(path)
        assert (response.status_code, "FastAPI" in response.text) == (404, False)


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [("gzip, br", "br"), ("gzip", "gzip"), ("br;q=0, gzip;q=0.5", "gzip"), ("identity", None)],
)
def test_hashed_files_are_precompressed_and_immutable(client, accepted, encoding):
    script = re.search(r'src="(/assets/[^"]+)"', client.get("/").text)[1]
    headers = client.head(script, headers={"accept-encoding": accepted}).headers
    assert headers.get("content-encoding") == encoding
    assert headers["content-type"].startswith("text/javascript")
    assert "immutable" in headers["cache-control"]
