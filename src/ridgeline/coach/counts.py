"""A count for each bit of an `int`, so that one step adds to many."""

_DIGITS = bytes.maketrans(b"01", b"\0\1")


class Counts:
    def __init__(self) -> None:
        # Entry n has the members whose count has its nth bit set.
        self.bits: list[int] = []

    def add(self, members: int) -> None:
        """Adds one to each."""
        for at, bit in enumerate(self.bits):
            if not members:
                return
            self.bits[at], members = bit ^ members, bit & members
        if members:
            self.bits.append(members)

    def at_least(self, count: int) -> int:
        """The members with this count or more. It is above 0."""
        found = -1
        for at, bit in enumerate([*self.bits, *[0] * (count.bit_length() - len(self.bits))]):
            found = found & bit if count >> at & 1 else found | bit
        return found

    def most(self, members: int) -> tuple[int, int]:
        """The highest count among these, and those that have it."""
        count = 0
        for at, bit in reversed([*enumerate(self.bits)]):
            if members & bit:
                count, members = count + (1 << at), members & bit
        return count, members

    def each(self, size: int) -> bytes:
        """The counts of the first `size` members, which have to be below 256."""
        spread = (int.from_bytes(each_bit(bit, size)) << at for at, bit in enumerate(self.bits))
        return sum(spread).to_bytes(size)


def each_bit(members: int, size: int) -> bytes:
    """0 or 1 for each of the first `size` members."""
    return f"{members:0{size}b}".encode()[::-1].translate(_DIGITS)
