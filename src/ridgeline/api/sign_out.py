"""What stays on a device when its player leaves it, and who may see that again.

A shelf keeps a player's data out of sight. An account's shelf opens when that account signs in. A
shelf without an account opens whenever nobody is signed in.
"""

from ridgeline.api.request import Request
from ridgeline.api.validation import Operations
from ridgeline.json_fields import Json
from ridgeline.profile.sync_state import FROM_THE_START, place_to_json

CAUSES = (
    "signed-out",  # here, or from another device
    "replaced",  # someone signs in, and doesn't add what was played here
    "deleted",
)


def leave(request: Request) -> Json:
    """`settings` stay in force. `shelf` says what is kept beside the games in progress."""
    cause, settings = request.one_of("cause", CAUSES), request.settings()
    link = request.link() if request.has("sync") else None
    shared, reset = settings.shared(), request.reset()
    shelf: Json = {"account": None, "unsent": [], "backlog": None, "settings": None, "reset": {}}
    if cause != "deleted":
        shelf["account"] = link and link.account
        if link and cause == "signed-out":
            shared, reset = shared.missing_from(link.settings), {} if reset == link.reset else reset
            shelf |= {"unsent": [*link.unsent], "backlog": place_to_json(link.backlog)}
        else:
            shelf["backlog"] = place_to_json(FROM_THE_START)
        shelf |= {"settings": shared.to_json() if shared.entries else None, "reset": reset}
    return {"settings": settings.of_the_device().to_json(), "shelf": shelf}


OPERATIONS: Operations = {
    "leave": leave,
}
