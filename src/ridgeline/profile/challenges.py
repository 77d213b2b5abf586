"""The challenges that a device remembers: for each deal, the friends' tries and the player's."""

from binascii import crc32
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypedDict

from ridgeline import names
from ridgeline.errors import TooLarge
from ridgeline.i18n import N_
from ridgeline.json_fields import Fields, compact
from ridgeline.notation.challenges.links import TRY_LIMIT, NamedDeal, Try, read_link, written
from ridgeline.play.challenge import Replayed, best_first, replayed

# The latest are kept, up to so many, and so many characters.
CHALLENGE_LIMIT, SIZE_LIMIT = 100, 100_000
_OWN_TRIES = 20


class StoredChallenge(TypedDict):
    # The link of the deal with no try in it. It is the same for all that are merged.
    deal: str
    date: str
    # A link for each try: the friends', the latest last, and the player's best.
    others: list[str]
    own: str | None
    # Checksums of all the player's tries, by which they are known when they come back.
    played: list[int]
    # By nickname: 1 if the player did better, -1 if worse, and 0 for a tie.
    against: dict[str, int]


def _checksum(one: Try) -> int:
    return crc32(compact([one.log, one.clock]).encode())


def better(ours: Replayed, theirs: Replayed) -> int:
    return (ours.figures > theirs.figures) - (ours.figures < theirs.figures)


@dataclass
class Challenge:
    deal: NamedDeal
    others: list[Try] = field(default_factory=list)
    own: Try | None = None
    played: list[int] = field(default_factory=list)

    def add_tries(self, tries: Iterable[Try]) -> None:
        """Keeps the best of each nickname, and the best eight of those."""
        new = [one for one in tries if one.nickname and not self._is_own(one)]
        offered = [*dict.fromkeys([*self.others, *new])]
        kept = {one.sent for one in best_first(self.deal, offered)[:TRY_LIMIT]}
        self.others = [one for one in offered if one in kept]

    def _is_own(self, one: Try) -> bool:
        return _checksum(one) in self.played

    def add_own(self, one: Try) -> None:
        self.played = [*dict.fromkeys([*self.played, _checksum(one)])][-_OWN_TRIES:]
        tries = [own._replace(nickname="") for own in (self.own, one) if own]
        self.own = best_first(self.deal, tries)[0].sent

    def link_with(self, own: Try) -> tuple[str, int]:
        """With as many of the best others as fit, and how many do not. The sender's try is last."""
        others = [one.sent for one in best_first(self.deal, self.others)]
        for count in reversed(range(1, min(len(others), TRY_LIMIT - 1) + 1)):
            try:
                return written(self.deal, [*others[:count], own]), len(others) - count
            except TooLarge:
                continue
        return written(self.deal, [own]), len(others)

    def to_json(self, date: str) -> StoredChallenge:
        own = self.own and replayed(self.deal, self.own)
        others = best_first(self.deal, self.others) if own else []
        return {
            "deal": written(self.deal, []),
            "date": date,
            "others": [written(self.deal, [one]) for one in self.others],
            "own": self.own and written(self.deal, [self.own]),
            "played": self.played,
            "against": {one.sent.nickname: better(own, one) for one in others if own},
        }

    @classmethod
    def read(cls, stored: StoredChallenge) -> "Challenge":
        def tries(*links: str | None) -> list[Try]:
            return [one for link in links if link for one in read_link(link).tries]

        own = next(iter(tries(stored["own"])), None)
        return cls(read_link(stored["deal"]).deal, tries(*stored["others"]), own, stored["played"])


def checked_challenge(data: object) -> StoredChallenge:
    """Its links are read only when it is opened, so that one of a later release is kept."""
    fields = Fields(data, N_("stored challenge"))
    others, played = fields.list("others", TRY_LIMIT), fields.list("played", _OWN_TRIES)
    against = fields.part("against")
    if not all(type(link) is str for link in others):
        raise fields.fault("others", N_("text"))
    if not all(type(checksum) is int for checksum in played):
        raise fields.fault("played", N_("a whole number"))
    return {
        "deal": fields.get("deal", str),
        "date": fields.date("date"),
        "others": others,
        "own": fields.get("own", str) if fields.has("own") else None,
        "played": played,
        "against": {name: against.whole(name, -1, 1) for name in against},
    }


def with_latest(held: list[StoredChallenge], new: list[StoredChallenge]) -> list[StoredChallenge]:
    """The latest first. A new one takes the place of the held one of its deal."""
    new = [one for one in new if len(compact(one)) <= SIZE_LIMIT]  # or it would push out all others
    replaced = {one["deal"] for one in new}
    every = [*new, *(one for one in held if one["deal"] not in replaced)]
    kept, size = [], 0
    for one in sorted(every, key=lambda one: one["date"], reverse=True)[:CHALLENGE_LIMIT]:
        if (size := size + len(compact(one))) <= SIZE_LIMIT:
            kept.append(one)
    return kept


def merged(ours: StoredChallenge, theirs: StoredChallenge) -> StoredChallenge:
    """Two records of one deal, as after an import."""
    if ours == theirs:
        return ours
    challenge, other = Challenge.read(ours), Challenge.read(theirs)
    challenge.played = [*dict.fromkeys([*ours["played"], *theirs["played"]])][-_OWN_TRIES:]
    if other.own:
        challenge.add_own(other.own)
    tries, challenge.others = [*challenge.others, *other.others], []
    challenge.add_tries(tries)
    return challenge.to_json(max(ours["date"], theirs["date"]))


def record_against(held: list[StoredChallenge]) -> list[tuple[str, int, int, int]]:
    """For each nickname, the latest first: how often the player did better, worse, and as well."""
    outcomes: dict[str, tuple[str, list[int]]] = {}
    for challenge in held:
        for nickname, outcome in challenge["against"].items():
            outcomes.setdefault(names.key_of(nickname), (nickname, []))[1].append(outcome)
    return [
        (name, each.count(1), each.count(-1), each.count(0)) for name, each in outcomes.values()
    ]
