"""A target for each reader. Only a refusal may come out, and what is accepted has to be usable."""

import asyncio
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from fuzzing import samples
from fuzzing.edits import Edits
from fuzzing.samples import DAY, ID
from ridgeline import BadInput, load
from ridgeline.api.dispatch import OPERATIONS, TASKS, handle_text, run_task_text
from ridgeline.api.sign_out import CAUSES
from ridgeline.games import GAMES
from ridgeline.json_fields import LARGEST, Json
from ridgeline.notation import read_deal
from ridgeline.server.app import create_app
from ridgeline.server.config import Config
from ridgeline.server.storage import schema

THEME = {"key": "theme", "value": "felt"}
STAMP = {"sequence": 0, "now": 0, "date": DAY}


def exact(digits: str) -> int:
    assert abs(int(digits)) <= LARGEST, "JavaScript would change this number"
    return int(digits)


def ask(op: str, **fields: Any) -> Json:
    request = {"op": op, "id": ID, "device": ID, "held": [], "now": 9, **fields}
    reply: Json = json.loads(handle_text(json.dumps(request)), parse_int=exact)
    return reply


def must(op: str, **fields: Any) -> Json:
    reply = ask(op, **fields)
    assert "error" not in reply, (op, reply)
    return reply


def use(reply: Json) -> bool:
    """Hand back all that the page would have stored of a reply. False for a refusal."""
    kept = {**reply, **reply.get("changes", {})}
    profile = {key: kept.get(key) for key in ("settings", "reset", "summary", "sync")}
    if kept.get("results"):
        results = {result["id"]: result for result in kept["results"]}.values()
        ordered = sorted(results, key=lambda result: (result["order"], result["id"]))
        summed = must("summarise", results=ordered, reset=profile["reset"])
        assert not summed["unreadable"]
        profile["summary"] = summed["summary"]
    if any(profile.values()):
        must("tally", **profile)
        must("calendar", **profile, game="ridge", month=DAY, today=DAY)
        must("set", settings=must("set", **profile, key="calm", value=True)["settings"], **THEME)
        recorded = must("record", **profile, save=samples.saves()[0], **STAMP)
        must("tally", summary=recorded.get("summary"))
        must("summarise", results=[], reset=ask("reset", **profile).get("reset"))
    if profile["sync"]:
        must("outgoing", **profile, unsent=[], backlog=[])
    for deal in (kept, kept.get("ended"), *kept.get("deals", ())):
        if deal and "save" in deal:
            assert load(deal["save"]).save() == deal["save"]
    return "error" not in reply


def typed(sample: tuple[str, str], edits: Edits) -> bool:
    name, text = sample
    if text.startswith("{"):
        text = json.dumps(edits.json(json.loads(text)))
    rules = GAMES[name if edits.below(8) < 7 else edits.pick(GAMES)]
    try:
        cards = read_deal(rules, edits.text(text))
    except BadInput as refusal:
        str(refusal).encode()
        return False
    assert sorted(cards) == sorted(rules.deck(rules.with_defaults({})))
    assert read_deal(rules, "-".join(cards)) == cards
    return True


def save(sample: str, edits: Edits) -> bool:
    text = json.dumps(edits.json(json.loads(sample)))
    try:
        game = load(text if edits.below(8) < 7 else edits.text(text))
    except BadInput as refusal:
        str(refusal).encode()
        return False
    text = game.save()
    use(must("open", game=game.deal.rules.id, save=text))
    if moves := game.legal_moves():
        use(ask("move", save=text, move=edits.text(edits.pick(moves))))
    if game.counts:
        use(must("record", save=text, **STAMP))
    return True


@cache
def profile() -> Json:
    file = samples.exports()[0]
    return {
        "sync": must("link", account=ID, name="a")["sync"],
        "summary": must("summarise", results=file["results"][:1])["summary"],
        **{key: file[key] for key in ("settings", "reset")},
    }


def export(sample: Json, edits: Edits) -> bool:
    file = edits.json(sample)
    read = ask("import", **profile(), file=file)
    if not use(read):
        return False
    for deal in read["deals"]:
        must("adopt", offered=deal["save"], save=sample["deals"][0]["save"])
    merged = ask("merge", held=sample["results"][:1], incoming=file["results"])
    return use({**merged, "reset": read["reset"]})


def request(text: str, edits: Edits) -> bool:
    """Any operation or thought, with one group of its fields edited."""
    op, stored = edits.pick([*OPERATIONS, *TASKS]), json.loads(text)
    file = edits.pick(samples.exports())
    moves, results = [entry for entry, _ in stored["log"][:5]], file["results"]
    groups: list[Json] = [
        {"game": stored["game"], "save": text, "offered": text, "clock": 5, "id": ID, "seed": 3},
        {"moves": moves, "at": len(moves) // 2, "move": "draw", "text": stored["cards"]},
        {"link": edits.pick([{"deal": "4"}, {"daily": "today"}, {"cards": stored["cards"]}])},
        {"device": ID, "sequence": 1, "now": 9, "account": ID, "name": "a", **THEME},
        {"cause": edits.pick(CAUSES)},
        {"date": DAY, "month": DAY, "today": DAY},
        {"held": results[:1], "incoming": results, "results": results[1:]},
        {"unsent": results[:1], "backlog": results[1:], "outcome": edits.pick([None, results[1]])},
        {"file": file},
        profile(),
    ]
    groups.append(edits.json(edits.pick(groups)))
    fields = {key: value for group in groups for key, value in group.items()}
    if op in TASKS:
        return bool([*islice(run_task_text(json.dumps({"op": op, **fields})), 5)])
    return use(ask(op, **fields))


def reply(sample: Json, edits: Edits) -> bool:
    """The server's half of a sync, as a device reads it."""
    sent = must("outgoing", **profile(), unsent=[], backlog=[])["sent"]
    answer = {key: sample[key] for key in ("version", "results", "settings", "reset")}
    answer |= {"after": 2, "head": "2.a", "more": False, "restart": False, "full": False}
    held = sample["results"][:1]
    return use(ask("incoming", **profile(), held=held, sent=sent, reply=edits.json(answer)))


class Member:
    """An account on a server that runs in this process, without a socket."""

    def __init__(self) -> None:
        self._folder = TemporaryDirectory()
        self._app = create_app(Config(database=f"{self._folder.name}/server.sqlite3"))
        transport = httpx.ASGITransport(self._app)
        self._client = httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1")
        made = self.post("/api/account", {"name": "ab", "password": "three quiet peaks"})
        self.link = must("link", account=made.json()["id"], name="ab")["sync"]

    def post(self, route: str, body: object) -> httpx.Response:
        headers = {"content-type": "application/json"}
        return asyncio.run(self._client.post(route, content=json.dumps(body), headers=headers))

    def empty(self) -> None:
        blank = {"entries": 0, "mark": "", "syncs": 0, "reset": "{}", "settings": "null"}
        with self._app.state.database.engine.begin() as connection:
            connection.execute(schema.results.delete())
            connection.execute(schema.accounts.update().values(blank))


the_member = cache(Member)


def sync(sample: Json, edits: Edits) -> bool:
    """A device's half of a sync, as the server reads it."""
    member = the_member()
    member.empty()
    fields = {**profile(), "sync": member.link}
    offer = must("outgoing", **fields, unsent=sample["results"], backlog=[])
    for _ in range(2):
        answer = member.post("/api/sync", edits.json(offer["message"]))
        assert answer.is_success or (answer.is_client_error and answer.json()["error"]["message"])
    # A new device, with settings of its own, can take all that the account now holds.
    own = must("set", key="sound", value=False)["settings"]
    offer = must("outgoing", sync=member.link, unsent=[], backlog=[])
    held = member.post("/api/sync", offer["message"]).json()
    use(must("incoming", sync=member.link, settings=own, sent=offer["sent"], reply=held))
    return answer.is_success


@dataclass(frozen=True)
class Target:
    body: Callable[[Any, Edits], bool]
    samples: Callable[[], Sequence[object]]

    def seeds(self) -> list[bytes]:
        """For each sample, the input that leaves it as it is."""
        return [bytes([number]) for number in range(len(self.samples()))]

    def run(self, data: bytes) -> bool:
        """Whether the input was accepted."""
        edits = Edits(data)
        return self.body(edits.pick(self.samples()), edits)


TARGETS = {
    "typed": Target(typed, samples.deal_texts),
    "save": Target(save, samples.saves),
    "export": Target(export, samples.exports),
    "request": Target(request, samples.saves),
    "reply": Target(reply, samples.exports),
    "sync": Target(sync, samples.exports),
}
