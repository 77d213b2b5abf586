"""The desktop app's connection to a hosted server's tables, over TLS."""

import json
import ssl
import subprocess
import threading
from contextlib import contextmanager

import pytest
from websockets.sync.client import connect
from websockets.sync.server import serve

from servers import Server


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    file = tmp_path_factory.mktemp("tls") / "localhost.pem"
    key = ["-newkey", "rsa:2048", "-nodes", "-keyout", file.with_suffix(".key")]
    name = ["-subj", "/CN=localhost", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(["openssl", "req", "-x509", *key, *name, "-out", file], check=True)
    return file


@pytest.fixture
def app(tmp_path, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.delenv("SSL_CERT_DIR", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Server(relay=tmp_path / "host") as running:
        yield running


@contextmanager
def hosted_echo(app, certificate, **options):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, certificate.with_suffix(".key"))
    with serve(lambda peer: peer.send(peer.recv()), "127.0.0.1", 0, ssl=tls, **options) as echo:
        threading.Thread(target=echo.serve_forever, daemon=True).start()
        address = f"127.0.0.1:{echo.socket.getsockname()[1]}"
        app.config.relay.write_text(f"https://{address}")
        yield address


def first_answer(app, says=None):
    with connect(f"ws{app.url[4:]}/api/tables/socket", proxy=None) as window:
        if says:
            window.send(json.dumps(says))
        return json.loads(window.recv(timeout=30))


def test_a_table_trusts_the_certificates_that_signing_in_does(app, certificate, monkeypatch):
    monkeypatch.setattr("certifi.where", lambda: str(certificate))
    with hosted_echo(app, certificate):
        assert first_answer(app, {"hello": 1}) == {"hello": 1}


def test_an_untrusted_certificate_is_named_as_the_cause(app, certificate):
    with hosted_echo(app, certificate) as address:
        at_table = first_answer(app)["error"]
        on_choosing = app.client().post("/api/host", json={"address": address}).json()["error"]
    assert at_table == on_choosing
    assert at_table["message"].startswith(f"The certificate of https://{address} is not trusted")


def test_any_other_failure_to_reach_a_table_is_told_and_may_pass(app, certificate, monkeypatch):
    monkeypatch.setattr("certifi.where", lambda: str(certificate))
    answers = {"Give the address": first_answer(app)}
    with hosted_echo(app, certificate, process_request=lambda peer, _: peer.respond(404, "")):
        answers["passes WebSockets on"] = first_answer(app)
    answers["Can't reach"] = first_answer(app)
    for words, answer in answers.items():
        assert words in answer["error"]["message"]
        assert (answer["error"]["code"], answer.get("last")) == ("unavailable", None)
