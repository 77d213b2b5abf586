"""Keeps the tally's stored summary in step with the stored results."""

from typing import cast

from ridgeline.api.storage import READ_LIMIT, Checkpoint, Storage
from ridgeline.errors import BadInput
from ridgeline.i18n import _
from ridgeline.json_fields import Fields
from ridgeline.profile.results import Place, Result, read_place, read_unless_damaged
from ridgeline.profile.tally import Summary


def current_summary(storage: Storage) -> Summary:
    """If it has to be built again, that takes a request for each page of results."""
    reset = storage.reset()
    if (stored := _stored_summary(storage)) is not None:
        return stored
    if not storage.progress.has("counting"):
        storage.progress.data["counting"] = {"reached": _usable_base(storage)}
    counting = storage.progress.part("counting")
    while True:
        reached = counting.part("reached").data if counting.has("reached") else None
        after = reached and cast(Place, {key: reached.get(key) for key in ("order", "id")})
        page = storage.read({"page": (after or None, READ_LIMIT)}).list("page", READ_LIMIT)
        summary = Summary.read(reached and reached.get("summary"))
        for data in page:
            if result := read_unless_damaged(data):
                summary.add(result, reset)
            else:
                _set_aside(storage, Fields(data, "stored result"))
        if len(page) < READ_LIMIT:
            storage.update({"summary": summary.to_json(), "stale": False})
            return summary
        # The base stays a whole page behind, where few results arrive any more.
        storage.update({"base": cast(Checkpoint | None, reached)})
        last = {key: page[-1].get(key) for key in ("order", "id")}
        if last == after:
            raise BadInput("A page of results has to begin after the place that was asked for.")
        counting.data["reached"] = {**last, "summary": summary.to_json()}


def count_new(storage: Storage, results: list[Result]) -> None:
    """New results extend the summary, unless some belong before what it has counted."""
    reset, summary = storage.reset(), _stored_summary(storage)
    ordered = sorted(results, key=lambda result: result.place)
    base = read_place(storage.profile, "base") if _usable_base(storage) else None
    if base and ordered[0].place <= base:
        storage.outdate_summary()
    elif summary is None or ordered[0].place <= summary.last:
        storage.update({"stale": True})
    else:
        for result in ordered:
            summary.add(result, reset)
        storage.update({"summary": summary.to_json()})


def _stored_summary(storage: Storage) -> Summary | None:
    """None if it is stale or damaged, or was made by a release that knows other games."""
    if storage.profile.data.get("stale"):
        return None
    try:
        return Summary.read(storage.profile.data.get("summary"))
    except BadInput:
        storage.outdate_summary()
        return None


def _usable_base(storage: Storage) -> object:
    try:
        if read_place(storage.profile, "base"):
            Summary.read(storage.profile.part("base").get("summary", dict))
    except BadInput:
        storage.update({"base": None})
    return storage.profile.data.get("base")


def _set_aside(storage: Storage, damaged: Fields) -> None:
    storage.set_aside("result", damaged.data)
    storage.write.setdefault("dropResults", []).append(cast(str, damaged.data.get("id")))
    storage.warn(_("Some stored results could not be read. They have been set aside."))
