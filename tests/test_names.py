"""Nicknames and account names can be seen."""

import pytest

from ridgeline import names
from ridgeline.errors import BadInput
from servers import PASSWORD, Server

BLANKS = "\u2800\u3164\u115f\uffa0\u17b4\u180b\u2065\ufff0\ufffc\U0001d159\U000e0100\U000e0fff"


@pytest.mark.parametrize("letter", [*BLANKS, "\u0301", "\u200d", "\u200b", "\u3000"], ids=ascii)
def test_a_name_that_looks_blank_is_refused(letter):
    with pytest.raises(BadInput):
        names.checked(f"{letter} {letter}", "nickname", 1, 16)


@pytest.mark.parametrize("letter", BLANKS, ids=ascii)
def test_a_blank_does_not_make_a_second_name_that_looks_like_the_first(letter):
    try:
        name = names.checked(f"Ann{letter}", "nickname", 1, 16)
    except BadInput:
        return
    assert names.key_of(name) == "ann"


@pytest.mark.parametrize(
    "name", ["Zoë", "की", "⠁⠝⠝", "👩\u200d🚀", "❤\ufe0f", "葛\U000e0100", "ᠠ\u180b", "می\u200cرود"]
)
def test_names_in_any_script_pass(name):
    assert names.checked(name, "nickname", 1, 16) == name


def test_a_new_account_cannot_have_a_blank_name_but_an_old_one_signs_in(monkeypatch):
    fields = {"name": "\u2800\u2800", "password": PASSWORD}
    with Server() as server:
        assert "invisible" in server.client().post("/api/account", json=fields).text
        with monkeypatch.context() as released:
            released.setattr(names, "checked", lambda typed, *_: typed)
            server.signed_up(fields["name"])
        assert names.key_of(fields["name"]) == fields["name"]  # as it was stored
        assert server.client().post("/api/account/sign-in", json=fields).status_code == 200
