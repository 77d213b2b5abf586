"""The messages of `/api/host`, by which the desktop app is pointed to a hosted server."""

from typing import TypedDict


class ChooseHostRequest(TypedDict):
    address: str


class Host(TypedDict):
    # Whether this is the desktop app's relay. A hosted server has no other to be pointed to.
    relay: bool
    address: str | None
