"""A target for each reader. Only a refusal may come out, and what is accepted has to be usable."""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import islice
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from device import Device, Refused, storage_requests  # type: ignore
from fuzzing import rooms, samples
from fuzzing.edits import Edits
from fuzzing.samples import DAY, ID
from ridgeline import BadInput, load
from ridgeline.api.dispatch import OPERATIONS, TASKS, handle_text, run_task_text
from ridgeline.cards import DECK, GONE, UNKNOWN
from ridgeline.games import GAMES
from ridgeline.games.golf import Golf
from ridgeline.games.layouts import ROW_LIMIT, WIDTH_LIMIT, drawn_slots, peaks_of
from ridgeline.json_fields import LARGEST, Json
from ridgeline.notation import read_deal, read_freecell, read_partial_deal
from ridgeline.notation.challenges.links import Try, read_link, written
from ridgeline.server.app import create_app
from ridgeline.server.config import Config
from ridgeline.server.storage import schema


def exact(digits: str) -> int:
    assert abs(int(digits)) <= LARGEST, "JavaScript would change this number"
    return int(digits)


def ask(op: str, **fields: Any) -> Json:
    request = {"op": op, "id": ID, "now": 9, "seed": 3, "today": DAY, **fields}
    reply: Json = json.loads(handle_text(json.dumps(request)), parse_int=exact)
    return reply


def must(op: str, **fields: Any) -> Json:
    reply = ask(op, **fields)
    assert "error" not in reply, (op, reply)
    return reply


def use(reply: Json) -> bool:
    """Hand back all that the page would have stored of a reply. False for a refusal."""
    for deal in (reply, reply.get("ended")):
        if deal and deal.get("save"):
            assert load(deal["save"]).save() == deal["save"]
    return "error" not in reply


def new_device() -> Any:
    """It is signed in, and has a result, settings, a reset and a waiting deal."""
    device, file = Device(), samples.exports()[0]
    device.run("import", {**file, "results": file["results"][:1]})
    device.sign_in(ID)
    return device


def accepts(device: Any, work: Callable[[], object]) -> bool:
    """Whatever the device has stored by then must be fit for all else that it does."""
    try:
        work()
    except Refused:
        return False
    json.loads(json.dumps(device.export(), allow_nan=False), parse_int=exact)
    aside = dict(device.aside)
    device.tally()
    device.calendar(DAY)
    device.change("theme", "felt")
    device.record(save=samples.saves()[0])
    device.offer()
    with suppress(Refused):
        device.reset_tally()
    assert device.aside == aside
    assert all(use(deal) for deal in device.deals.values())
    return True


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


def partial(sample: tuple[type[Golf], str], edits: Edits) -> bool:
    rules, text = sample
    if text.startswith("{"):
        text = json.dumps(edits.json(json.loads(text)))
    text = edits.text(text)
    try:
        cards = read_partial_deal(rules, text)
    except BadInput as refusal:
        str(refusal).encode()
        return False
    known = [card for card in cards if card not in (UNKNOWN, GONE)]
    assert len(cards) == len(DECK)
    assert len({*known} & {*DECK}) == len(known)
    assert read_partial_deal(rules, " ".join(cards)) == cards
    assert len(known) < len(cards) or read_deal(rules, text) == cards
    return True


def freecell(sample: str, edits: Edits) -> bool:
    try:
        position = read_freecell(edits.text(sample))
    except BadInput as refusal:
        str(refusal).encode()
        return False
    assert sorted(
        position.cards[key] for pile in position.piles.values() for key in pile
    ) == sorted(DECK)
    for move in position.legal_moves():
        position.after(move).table()
    return True


def layout(sample: str, edits: Edits) -> bool:
    """Cards are added and removed, since few edits of the text leave a drawing."""
    rows = [[*line.ljust(27)] for line in sample.splitlines()]
    rows += [[*edits.pick(rows)] for _ in range(edits.below(8))]
    for _ in range(edits.below(24)):
        row, x = edits.pick(rows), edits.below(27)
        row[x] = "#" if row[x] == " " and "#" not in row[max(x - 1, 0) : x + 2] else " "
    drawing = edits.text("\n".join(map("".join, rows)))
    try:
        slots = drawn_slots(drawing, "new.txt")
    except BadInput as refusal:
        str(refusal).encode()
        return False
    assert len({slot.where for slot in slots}) == len(slots) == drawing.count("#") < len(DECK)
    assert all(0 <= slot.x <= WIDTH_LIMIT - 1 and slot.y < ROW_LIMIT for slot in slots)
    assert all(slots[other].y == slot.y + 1 for slot in slots for other in slot.under)
    assert peaks_of(slots)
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
        Device().record(save=text)
    return True


def challenge(sample: str, edits: Edits) -> bool:
    """Edited as text, or as a forger would: inside its blocks, with right checksums."""
    named, tries, _fault = read_link(sample)
    try:
        edited = [Try(*fields) for fields in edits.json(json.loads(json.dumps(tries)))]
        link = written(named._replace(number=named.number ^ edits.below(4)), edited)
    except (TypeError, ValueError, AttributeError, OverflowError):  # nothing that a link can hold
        link = sample
    device = Device()
    opened = device.run("openChallenge", link=edits.text(link), today=DAY)
    if not opened["link"]:
        assert opened["fault"]
        assert "challenges" not in device.profile
        return False
    dealt = must("open", game=named.rules.id, link={"challenge": opened["link"]})
    must("rival", save=dealt["save"])
    device.run("compare", save=must("reviewed", save=dealt["save"])["save"], today=DAY)
    device.run("challenges")
    return use(dealt)


def export(sample: Json, edits: Edits) -> bool:
    device = new_device()
    return accepts(device, lambda: device.run("import", edits.json(sample), bringBack=True))


def request(text: str, edits: Edits) -> bool:
    """Any operation or task, with one group of its fields edited."""
    op, stored = edits.pick([*OPERATIONS, *TASKS]), json.loads(text)
    moves = [entry for entry, _ in stored["log"][:5]]
    groups: list[Json] = [
        {"game": stored["game"], "save": text, "clock": 5, "id": ID, "seed": 3},
        {"moves": moves, "at": len(moves) // 2, "move": "draw", "text": stored["cards"]},
        {"link": edits.pick([{"deal": "4"}, {"daily": "today"}, {"cards": stored["cards"]}])},
        {"date": DAY, "month": DAY, "today": DAY},
        {"settings": samples.exports()[0]["settings"]},
        edits.pick(storage_requests().get(op, [{}])),
    ]
    groups.append(edits.json(edits.pick(groups)))
    fields = {key: value for group in groups for key, value in group.items()}
    if op in TASKS:
        return bool([*islice(run_task_text(json.dumps({"op": op, **fields})), 5)])
    return use(ask(op, **fields))


def reply(sample: Json, edits: Edits) -> bool:
    """The server's half of a sync, as a device reads it."""
    device = new_device()
    answer = {key: sample[key] for key in ("version", "results", "settings", "reset")}
    answer |= {"after": 2, "head": "2.a", "more": False, "restart": False, "full": False}
    return accepts(device, lambda: device.take(device.offer(), edits.json(answer)))


class Member:
    """An account on a server that runs in this process, without a socket."""

    def __init__(self) -> None:
        self._folder = TemporaryDirectory()
        self._app = create_app(Config(database=f"{self._folder.name}/server.sqlite3"))
        transport = httpx.ASGITransport(self._app)
        self._client = httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1")
        made = self.post("/api/account", {"name": "ab", "password": "three quiet peaks"})
        self.account = made.json()["id"]

    def post(self, route: str, body: object) -> httpx.Response:
        headers = {"content-type": "application/json"}
        return asyncio.run(self._client.post(route, content=json.dumps(body), headers=headers))

    def empty(self) -> None:
        blank = {"entries": 0, "mark": "", "reset": "{}", "settings": "null"}
        with self._app.state.database.engine.begin() as connection:
            connection.execute(schema.results.delete())
            connection.execute(schema.accounts.update().values(blank))


the_member = cache(Member)


def sync(sample: Json, edits: Edits) -> bool:
    """A device's half of a sync, as the server reads it."""
    member = the_member()
    member.empty()
    first, second = Device(), Device()
    first.run("import", sample)
    first.sign_in(member.account)
    for _ in range(2):
        answer = member.post("/api/sync", edits.json(first.offer()["message"]))
        assert answer.is_success or (answer.is_client_error and answer.json()["error"]["message"])
    # A new device, with settings of its own, can take all that the account now holds.
    second.change("sound", False)
    second.sign_in(member.account)
    offer = second.offer()
    held = member.post("/api/sync", offer["message"]).json()
    assert accepts(second, lambda: second.take(offer, held))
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
    "partial": Target(partial, samples.partial_texts),
    "freecell": Target(freecell, samples.freecell_texts),
    "layout": Target(layout, samples.drawings),
    "save": Target(save, samples.saves),
    "challenge": Target(challenge, samples.challenges),
    "export": Target(export, samples.exports),
    "request": Target(request, samples.saves),
    "reply": Target(reply, samples.exports),
    "sync": Target(sync, samples.exports),
    "table": Target(rooms.messages, rooms.samples),
}
