"""A choice that the player makes: a rule option of a game, or a setting."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ridgeline.errors import BadInput, quoted
from ridgeline.games.words import one_of
from ridgeline.i18n import N_, _

Value = str | bool | int
Options = Mapping[str, Value]


def spelled(value: Value) -> str:
    """A value as it stands in a link."""
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class Option:
    """`label`, `note` and the words of `choices` are English, marked with N_."""

    key: str
    label: str
    default: Value
    choices: Mapping[Value, str] = field(default_factory=lambda: {False: N_("Off"), True: N_("On")})
    note: str = ""
    # With another value it is another puzzle, so a link always spells it out.
    defining: bool = False
    # It makes another puzzle too, but a link without it means the default and not the setting, so
    # that every link ever made keeps its puzzle. A daily deal always has the default.
    default_unless_stated: bool = False
    # It does nothing unless the option of this key has this value.
    needs: tuple[str, Value] | None = None
    # It does nothing if the option of this key has this value.
    unless: tuple[str, Value] | None = None

    def applies(self, options: Options) -> bool:
        if self.unless and options[self.unless[0]] == self.unless[1]:
            return False
        return self.needs is None or options[self.needs[0]] == self.needs[1]

    def allows(self, value: object) -> bool:
        return type(value) is type(self.default) and value in self.choices

    def checked(self, value: object) -> Value:
        if isinstance(value, Value) and self.allows(value):
            return value
        if isinstance(value, str) and not isinstance(self.default, str):
            allowed = one_of(map(repr, self.choices))
            raise BadInput(_("“{key}” can be {allowed}, not text.", key=self.key, allowed=allowed))
        raise self._refusal(value, map(repr, self.choices))

    def named(self, value: Value) -> str:
        if value is True:
            return _(self.label)
        return _("{option}: {choice}", option=_(self.label), choice=_(self.choices[value]))

    def from_link(self, text: str) -> Value:
        word = text.strip().lower()
        if isinstance(self.default, bool):
            word = {"1": "on", "true": "on", "0": "off", "false": "off"}.get(word, word)
        for value in self.choices:
            if spelled(value) == word:
                return value
        raise self._refusal(text, map(spelled, self.choices))

    def _refusal(self, value: object, allowed: Iterable[str]) -> BadInput:
        return BadInput(
            _(
                "“{key}” can be {allowed}, not {value}.",
                key=self.key,
                allowed=one_of(allowed),
                value=quoted(value),
            )
        )
