"""Packs numbers into bits, and bits into checked blocks of letters and digits.

Chat apps leave letters and digits alone, and a block says how long it is. So whatever they add
around it or inside it can be dropped.
"""

from binascii import crc32

ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_BASE = len(ALPHABET)
_LENGTH_DIGITS, _CHECK_DIGITS = 3, 4
_LONGEST_NUMBER = 40  # bits


class CutShort(Exception):
    pass


class Damaged(Exception):
    pass


def _digits(number: int, least: int = 0) -> str:
    digits: list[str] = []
    while number or len(digits) < least:
        number, digit = divmod(number, _BASE)
        digits.append(ALPHABET[digit])
    return "".join(reversed(digits))


def _number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * _BASE + ALPHABET.index(digit)
    return number


def _check(context: str, body: str) -> str:
    return _digits(crc32(f"{context} {body}".encode()) % _BASE**_CHECK_DIGITS, _CHECK_DIGITS)


class BitWriter:
    def __init__(self) -> None:
        self._bits = ["1"]  # so that zeros at the start are kept

    def fixed(self, number: int, width: int) -> None:
        self._bits.append(f"{number | 1 << width:b}"[1:])

    def number(self, number: int, usual_width: int = 0) -> None:
        """Any size, and the smaller the shorter: an exponential Golomb code."""
        bits = f"{number + (1 << usual_width):b}"
        self._bits += "0" * (len(bits) - usual_width - 1), bits

    def text(self, text: str) -> None:
        encoded = text.encode()
        self.number(len(encoded), 3)
        self.fixed(int.from_bytes(encoded), 8 * len(encoded))

    def block(self, context: str) -> str:
        """It can only be read with the same `context`."""
        body = _digits(int("".join(self._bits), 2))
        return _digits(len(body), _LENGTH_DIGITS) + body + _check(context, body)


class BitReader:
    """Reads the block at the start of a text, and leaves the `rest`."""

    def __init__(self, text: str, context: str) -> None:
        end = _LENGTH_DIGITS + _number(text[:_LENGTH_DIGITS])
        if len(text) < end + _CHECK_DIGITS:
            raise CutShort
        body, self.rest = text[_LENGTH_DIGITS:end], text[end + _CHECK_DIGITS :]
        if text[end : end + _CHECK_DIGITS] != _check(context, body):
            raise Damaged
        self._bits, self._at = f"{_number(body):b}", 1

    @property
    def at_end(self) -> bool:
        return self._at == len(self._bits)

    def fixed(self, width: int) -> int:
        self._at += width
        if self._at > len(self._bits):
            raise Damaged
        return int(self._bits[self._at - width : self._at] or "0", 2)

    def number(self, usual_width: int = 0) -> int:
        zeros = self._bits.find("1", self._at, self._at + _LONGEST_NUMBER) - self._at
        if zeros < 0:
            raise Damaged
        return self.fixed(2 * zeros + usual_width + 1) - (1 << usual_width)

    def text(self) -> str:
        length = self.number(3)
        try:
            return self.fixed(8 * length).to_bytes(length).decode()
        except UnicodeDecodeError:
            raise Damaged from None
