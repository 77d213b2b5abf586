"""A stand-in for the page: it reads and stores what the core tells it to, and decides nothing."""

import json
from copy import deepcopy
from functools import cache
from itertools import count

from known_games import DATA, losing_moves, played
from ridgeline.api.dispatch import handle_text, run_task_text
from ridgeline.api.importing import EXPORT_FORMAT
from ridgeline.coach.task import finish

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


def later_results():
    """One of today, and one with each kind of thing that a later release may add."""
    plain, field, option, value, game = some_results(5)
    return {
        "plain": plain,
        "field": {**field, "stars": 3, "origin": {"level": 17, "goals": ["clear", 0.5, None]}},
        "option": {**option, "options": {**option["options"], "jokers": 2}},
        "value": {**value, "options": {**value["options"], "scoring": "casino"}},
        "game": {**game, "game": "pyramid", "options": {}, "clock": None},
    }


def message(account, results=(), **changes):
    blank = {"version": 1, "after": 0, "head": None, "settings": None, "reset": {}}
    return {**blank, "account": account, "results": [*results], **changes}


def export_of(results=(), **parts):
    empty = {"format": EXPORT_FORMAT, "version": 1, "settings": None, "reset": {}}
    return {**empty, "deals": [], "aside": [], "results": [*results], **parts}


def outline(source):
    if not isinstance(source, dict):
        return {"head": source, "lengths": {}}
    lengths = {key: len(value) for key, value in source.items() if isinstance(value, list)}
    return {"head": source | {key: [] for key in lengths}, "lengths": lengths}


def place(entry):
    return entry["order"], entry["id"]


class Refused(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.error = error


class Stores:
    """The device's database as dictionaries. The page's twin is `web/src/storage/draft.ts`."""

    def __init__(self):
        self.profile = {"device": new_id(), "sequence": 0}
        self.results, self.finished, self.deals, self.aside, self.stashes = {}, {}, {}, {}, {}
        self.requests = []

    def run(self, op, source=None, **fields):
        """One operation, stored whole or not at all."""
        before = {name: dict(kept) for name, kept in vars(self).items() if isinstance(kept, dict)}
        self.requests, step = [], {}
        while "answer" not in step:
            if step:
                fields |= {"found": self._read(step["read"], source), "progress": step["progress"]}
            self.requests.append(
                deepcopy({**fields, "source": outline(source), "profile": self.profile})
            )
            step = ask(op, **self.requests[-1])
            if "error" in step:
                vars(self).update(before)
                raise Refused(step["error"])
            self._write(step["write"], source)
        return step["answer"]

    def _held(self, ids):
        return [self.results[name] for name in dict.fromkeys(ids) if name in self.results]

    def _after(self, start):
        ordered = sorted(self.results.values(), key=place)
        return [result for result in ordered if not start or place(result) > place(start)]

    def _read(self, query, source):
        part = query.get("source")
        entries = part and source[part["list"]][part["offset"] :][: part["limit"]]
        if part and "size" in part:
            entries = entries[:50]  # the page ends a slice by its size
        readers = {
            "source": lambda _: entries,
            "rivals": lambda _: self._held(str(e.get("id")) for e in entries if type(e) is dict),
            "results": self._held,
            "counted": lambda ids: [result["id"] for result in self._held(ids)],
            "page": lambda page: self._after(page[0])[: page[1]],
            "played": lambda deal: deal in [[r["game"], r.get("deal")] for r in self._after(None)],
            "deals": lambda keys: {key: self.deals[key] for key in keys if key in self.deals},
            "finished": lambda _: [{"order": o, "id": name} for o, name in self.finished],
            "latest": lambda count: self._after(None)[::-1][:count],
            "save": lambda deal: self.finished[place(deal)]["save"],
            "stashes": lambda _: [{**stash, "file": None} for stash in self.stashes.values()],
        }
        return {"query": query, **{key: readers[key](value) for key, value in query.items()}}

    def _write(self, write, source):
        copied = source["aside"] if "aside" in write.get("copy", ()) else []
        self.aside |= {one["id"]: one for one in (*write.get("aside", ()), *copied)}
        if "stash" in write:
            self._stash(write["stash"])
        self.profile = self.profile | write.get("profile", {})
        for name in write.get("dropResults", ()):
            del self.results[name]
        self.results |= {result["id"]: result for result in write.get("results", ())}
        for deal in write.get("dropFinished", ()):
            del self.finished[place(deal)]
        self.finished |= {place(deal): deal for deal in write.get("finished", ())}
        for key, deal in write.get("deals", {}).items():
            self.deals[key] = {"save": deal["save"], "clock": 0}
        for edit in write.get("editStashes", ()):
            stash = self.stashes[edit["id"]] = self.stashes[edit["id"]] | edit
            if "parts" in edit:
                deals = stash["file"]["deals"]
                kept = [deals[n] for n in edit.get("deals", range(len(deals)))]
                stash["file"] = export_of(deals=kept)
        for name in write.get("dropStashes", ()):
            del self.stashes[name]

    def _stash(self, wanted):
        later = self._after(wanted["after"]) if wanted["after"] else []
        results = self._held([*wanted["results"], *(result["id"] for result in later)])
        parts = {key: part for key, part in self.export().items() if key in wanted["parts"]}
        file = export_of(results, settings=wanted["settings"], reset=wanted["reset"], **parts)
        stash = {"id": new_id(), "account": wanted["account"], "name": wanted["name"], "file": file}
        self.stashes[stash["id"]] = stash
        self.results, self.finished, self.deals, self.aside = {}, {}, {}, {}

    def export(self):
        lists = {key: [*vars(self)[key].values()] for key in ("deals", "aside", "finished")}
        own = {"settings": self.profile.get("settings"), "reset": self.profile.get("reset") or {}}
        lists["challenges"] = self.profile.get("challenges", [])
        return export_of(self._after(None), **lists, **own)


def _of_profile(key):
    return property(
        lambda self: self.profile.get(key), lambda self, value: self.profile.update({key: value})
    )


class Device(Stores):
    id, settings, summary, reset, state = map(
        _of_profile, ("device", "settings", "summary", "reset", "sync")
    )

    def __init__(self, game="tripeaks"):
        super().__init__()
        self.game, self.view, self.records = game, None, []
        self.saves = {}  # by game, the one that its screen shows
        self.clock, self.now, self.today = 0, 1_000_000, "2026-03-01"

    def send(self, op, **fields):
        known = {"game": self.game, "save": self.saves.get(self.game), "settings": self.settings}
        world = {"clock": self.clock, "id": new_id(), "seed": 41, "today": self.today}
        reply = ask(op, **{**known, **world, **fields})
        assert "error" not in reply, reply
        if "ended" in reply:
            self.record(save=reply["ended"]["save"])
        if "save" in reply:
            self.saves[self.game], self.view = reply["save"], reply["view"]
            self.clock = self.view["clock"]
            self.deals[self.view["key"]] = {"save": reply["save"], "clock": self.clock}
        return reply

    def open(self, deal=None, **link):
        return self.send("open", link={"deal": str(deal), **link} if deal else link, replace=True)

    def play(self, *moves, seconds_each=0):
        for move in moves:
            self.clock += seconds_each * 1000
            reply = self.send("undo") if move == "undo" else self.send("move", move=move)
            if "frames" in reply and self.view["botsTurn"]:
                answer = self.let_bots_move()
                reply = {**answer, "frames": reply["frames"] + answer["frames"]}
        return reply

    def let_bots_move(self):
        """Without thinking, which would make whole games slow."""
        return self.send("botsMove", turn=self.view["botsTurn"])

    def lose(self, deals=1):
        for _ in range(deals):
            self.send("new"), self.play("draw"), self.send("reviewed")

    def change(self, key, value):
        self.run("set", key=key, value=value, now=self.now)

    def record(self, **ended):
        """A `save`, or the `outcome` of a game with friends."""
        self.records = self.run("record", **ended, now=self.now, date=self.today)

    def receive(self, results):
        """Imports them, and returns those that were stored."""
        before = dict(self.results)
        self.run("import", export_of(results)), self.run("mend")
        return [result for name, result in self.results.items() if before.get(name) != result]

    def rebuilt(self):
        """The summary that all the results add up to."""
        copy = Stores()
        copy.results, copy.profile = dict(self.results), {"reset": self.reset, "stale": True}
        copy.run("mend")
        return copy.profile["summary"]

    def reset_tally(self):
        self.run("reset")

    def tally(self):
        (shown,) = (tally for tally in self.run("tally") if tally["game"] == self.game)
        others = [(f"Best score, {rules}", best) for rules, best, _ in shown["otherRules"]]
        return dict(shown["headline"] + shown["rows"] + others)

    def calendar(self, month):
        return self.run("calendar", game=self.game, month=month, today=self.today)

    def sign_in(self, account):
        self.run("handOver", owner=self._owner(), to={"id": account, "name": ""})
        self.open_stashes()

    def leave(self, cause="signed-out"):
        self.run("leave", owner=self._owner(), cause=cause, device=new_id())
        self.saves = {}

    def open_stashes(self):
        for stash in [*self.stashes.values()]:
            self.run("import", stash["file"], stash={**stash, "file": None})

    def _owner(self):
        return self.state and self.state["account"]

    def offer(self):
        """The message for the server, and the note of what was sent."""
        return self.run("outgoing", now=self.now)

    def take(self, offer, reply):
        return self.run("incoming", reply, sent=offer["sent"])

    def sync(self, client):
        """Returns how many exchanges it took."""
        for exchanges in count(1):
            offer = self.offer()
            response = client.post("/api/sync", json=offer["message"])
            if response.is_error and self.run("refused", code=response.json()["error"]["code"]):
                continue
            if not self.take(offer, response.raise_for_status().json()):
                return exchanges
        raise AssertionError


@cache
def storage_requests():
    """For each operation on the storage, the requests that it took in one real use."""
    file, device, taken = json.loads((DATA / "formats/export-1.json").read_text()), Device(), {}

    def run(op, source=None, **fields):
        answer = device.run(op, source, **fields)
        taken[op] = device.requests
        return answer

    account, save = new_id(), file["deals"][0]["save"]
    run("handOver", owner=None, to={"id": account, "name": "a"})
    run("import", {**file, "finished": [{"order": 1, "id": new_id(), "save": save}]})
    run("record", save=save, now=9, date=device.today)
    latest = run("pastDeals")[0]
    run("pastDeal", id=latest["id"], game=latest["game"])
    run("set", key="theme", value="felt", now=9)
    sent = run("outgoing", now=9)["sent"]
    run("incoming", {**file, "results": some_results(2), "after": 2, "head": "2.a"}, sent=sent)
    run("mend"), run("journey"), run("tally"), run("reset"), run("refused", code="signed-out")
    run("today", today=device.today)
    run("calendar", game="ridge", month=device.today, today=device.today)
    link = (DATA / "formats/challenge-1.txt").read_text(encoding="utf-8")
    own = {"save": played("tripeaks", 2, losing_moves("tripeaks", 2)).save(), "today": device.today}
    run("openChallenge", link=link, today=device.today), run("compare", **own)
    run("sendChallenge", nickname="Bo", **own), run("challenges")
    run("leave", owner=account, cause="deleted", device=new_id())
    return taken
