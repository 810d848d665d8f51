"""Seeds for simulated games. Each depends on its game's number alone, not on who plays it or when."""

from hashlib import blake2b

_SEED_BYTES = 6
SEED_LIMIT = 1 << 8 * _SEED_BYTES


def derive(*parts: int | str) -> int:
    """A seed that has nothing in common with that of any other parts, however alike they are."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=_SEED_BYTES).digest())
