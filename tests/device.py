"""A stand-in for the page: it stores what `handle` returns, and hands it back."""

import json
from itertools import count

from ridgeline.coach.thought import finish
from ridgeline.play.handle import handle_text
from ridgeline.play.thinking import think_text

_ids = count(1)


def new_id():
    return f"{next(_ids):016x}"


def ask(op, **fields):
    return json.loads(handle_text(json.dumps({"op": op, **fields})))


def think(op, **fields):
    return json.loads(finish(think_text(json.dumps({"op": op, **fields}))))


class Device:
    def __init__(self, game="tripeaks"):
        self.id, self.game = new_id(), game
        self.saves, self.results = {}, {}
        self.settings = self.summary = self.reset = self.view = None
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
        reply = ask("set", settings=self.settings, device=self.id, key=key, value=value)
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
            now=self.now,
            date=self.today,
        )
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
        ordered = sorted(self.results.values(), key=lambda result: (result["order"], result["id"]))
        return ask("summarise", reset=self.reset, results=ordered)["summary"]

    def reset_tally(self):
        reply = ask("reset", summary=self.summary, reset=self.reset)
        self.summary, self.reset = reply["summary"], reply["reset"]

    def tally(self):
        (shown,) = (
            t for t in ask("tally", summary=self.summary)["tally"] if t["game"] == self.game
        )
        return dict(shown["headline"] + shown["rows"])
