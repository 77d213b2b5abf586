"""A stand-in for the page: it stores what `handle` returns, and hands it back."""

import json
from itertools import count

from known_games import DATA
from ridgeline.api import sync
from ridgeline.api.dispatch import handle_text, run_task_text
from ridgeline.coach.task import finish
from ridgeline.profile.results import PAGE_LIMIT

_ids = count(1)


def new_id():
    return f"{next(_ids):016x}"


def ask(op, **fields):
    return json.loads(handle_text(json.dumps({"op": op, **fields})))


def think(op, **fields):
    return json.loads(finish(run_task_text(json.dumps({"op": op, **fields}))))


def some_results(count):
    """Results of one other device, in order."""
    sample = {**json.loads((DATA / "formats/result-1.json").read_text()), "daily": None}
    device = new_id()
    return [
        {**sample, "id": new_id(), "device": device, "sequence": n, "order": n, "won": n % 3 == 0}
        for n in range(1, count + 1)
    ]


def message(account, results=(), **changes):
    blank = {"version": 1, "after": 0, "head": None, "settings": None, "reset": {}}
    return {**blank, "account": account, "results": [*results], **changes}


class Device:
    def __init__(self, game="tripeaks"):
        self.id, self.game = new_id(), game
        self.saves, self.results = {}, {}
        self.settings = self.summary = self.reset = self.view = self.link = None
        self.sequence = self.clock = 0
        self.now = 1_000_000
        self.today = "2026-03-01"
        self.records = []

    def send(self, op, **fields):
        known = {"game": self.game, "save": self.saves.get(self.game), "settings": self.settings}
        world = {"clock": self.clock, "id": new_id(), "seed": 41, "today": self.today}
        reply = ask(op, **{**known, **world, **fields})
        assert "error" not in reply, reply
        if "ended" in reply:
            self._record(reply["ended"])
        if "save" in reply:
            self.saves[self.game], self.view = reply["save"], reply["view"]
            self.clock = self.view["clock"]
        return reply

    def open(self, deal=None, **link):
        return self.send("open", link={"deal": str(deal), **link} if deal else link, replace=True)

    def play(self, *moves, seconds_each=0):
        for move in moves:
            self.clock += seconds_each * 1000
            reply = self.send("undo") if move == "undo" else self.send("move", move=move)
        return reply

    def change(self, key, value):
        choice = {"key": key, "value": value, "now": self.now}
        reply = ask("set", settings=self.settings, device=self.id, **choice)
        self.settings = reply["settings"]

    def _record(self, ended):
        reply = ask(
            "record",
            save=ended["save"],
            device=self.id,
            sequence=self.sequence,
            summary=self.summary,
            reset=self.reset,
            held=self._held([ended]),
            sync=self.link,
            now=self.now,
            date=self.today,
        )
        self.link = reply.get("sync")
        self.sequence, self.records = reply["sequence"], reply["records"]
        self.results.update({result["id"]: result for result in reply["results"]})
        self.summary = reply.get("summary") or self.rebuilt()

    def _held(self, wanted):
        return [self.results[one["id"]] for one in wanted if one["id"] in self.results]

    def receive(self, results):
        merged = ask("merge", held=self._held(results), incoming=results)["results"]
        self.results.update({result["id"]: result for result in merged})
        self.summary = self.rebuilt()
        return merged

    def rebuilt(self):
        ordered, summary = self._ordered(), None
        for start in range(0, len(ordered) or 1, PAGE_LIMIT):
            page = ordered[start : start + PAGE_LIMIT]
            summary = ask("summarise", summary=summary, reset=self.reset, results=page)["summary"]
        return summary

    def lose(self, deals=1):
        for _ in range(deals):
            self.send("new"), self.play("draw"), self.send("reviewed")

    def sign_in(self, account):
        self.link = ask("link", account=account, name="")["sync"]

    def offer(self):
        """The message for the server, and the note of what was sent."""
        start = self.link["backlog"]
        later = [
            r
            for r in self._ordered()
            if start and (r["order"], r["id"]) > (start["order"], start["id"])
        ]
        unsent = [self.results[result] for result in self.link["unsent"]]
        backlog = later[: sync.SEND_LIMIT]
        return ask("outgoing", **self._profile(), unsent=unsent, backlog=backlog, now=self.now)

    def take(self, offer, reply):
        held = self._held(reply.get("results", []))
        taken = ask("incoming", **self._profile(), held=held, reply=reply, sent=offer["sent"])
        self.results.update({result["id"]: result for result in taken["results"]})
        for key, value in taken["changes"].items():
            setattr(self, "link" if key == "sync" else key, value)
        if taken["changes"].get("stale"):
            self.summary = self.rebuilt()
        return taken["more"]

    def sync(self, client):
        """Returns how many exchanges it took."""
        for exchanges in count(1):
            offer = self.offer()
            reply = client.post("/api/sync", json=offer["message"]).raise_for_status().json()
            if not self.take(offer, reply):
                return exchanges
        raise AssertionError

    def _profile(self):
        return {
            "sync": self.link,
            "settings": self.settings,
            "reset": self.reset,
            "summary": self.summary,
        }

    def _ordered(self):
        return sorted(self.results.values(), key=lambda result: (result["order"], result["id"]))

    def reset_tally(self):
        reply = ask("reset", summary=self.summary, reset=self.reset)
        self.summary, self.reset = reply["summary"], reply["reset"]

    def tally(self):
        (shown,) = (
            t for t in ask("tally", summary=self.summary)["tally"] if t["game"] == self.game
        )
        return dict(shown["headline"] + shown["rows"])
