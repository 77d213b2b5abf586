"""Passwords, recovery codes and sign-in tokens: making, judging and hashing them."""

import asyncio
import hashlib
import secrets
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from ridgeline.errors import BadInput
from ridgeline.i18n import _
from ridgeline.names import key_of

SHORTEST, LONGEST = 8, 128
# Crockford's alphabet, whose letters can't be mistaken for its digits. 24 of them are 120 bits.
_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_AS_MEANT = str.maketrans("OIL", "011")

_hasher = PasswordHasher()  # Argon2id, at RFC 9106's 64 MiB
_hashing = ThreadPoolExecutor(2)  # which bounds that memory


@cache
def _common() -> frozenset[str]:
    from zxcvbn.frequency_lists import FREQUENCY_LISTS

    return frozenset(FREQUENCY_LISTS["passwords"])


def _bytes(secret: str) -> bytes:
    return secret.encode(errors="surrogatepass")


def _check_new(password: str, name: str) -> None:
    if not SHORTEST <= len(password) <= LONGEST:
        raise BadInput(
            _(
                "A password has {shortest} to {longest} characters.",
                shortest=SHORTEST,
                longest=LONGEST,
            )
        )
    folded = key_of(password)
    forms = {folded[:end] for end in range(len(folded.rstrip("0123456789!.")), len(folded) + 1)}
    if forms & _common() or forms & {key_of(name), "ridgeline"} or len({*folded}) < 3:
        raise BadInput(_("That password is too common, or too easy to guess. Choose another."))


def _matches(hashed: str | None, password: str) -> bool:
    if hashed is None:
        _hasher.hash(_bytes(password))  # an unknown name takes as long as a wrong password
        return False
    try:
        return _hasher.verify(hashed, _bytes(password))
    except VerificationError:
        return False


async def hash_new(password: str, name: str) -> str:
    """Refuses a weak password."""
    await asyncio.to_thread(_check_new, password, name)  # the list is loaded at its first use
    return await asyncio.wrap_future(_hashing.submit(_hasher.hash, _bytes(password)))


async def matches(hashed: str | None, password: str) -> bool:
    return await asyncio.wrap_future(_hashing.submit(_matches, hashed, password))


def digest(secret: str) -> str:
    """Enough for a secret that we made ourselves, which is too long to guess."""
    return hashlib.sha256(_bytes(secret)).hexdigest()


def new_code() -> str:
    groups = ("".join(secrets.choice(_CODE_LETTERS) for _letter in range(4)) for _group in range(6))
    return "-".join(groups)


def code_digest(typed: str) -> str:
    return digest("".join(filter(str.isalnum, typed)).upper().translate(_AS_MEANT))
