"""Clear the Tray's coins, what each deal has paid, and the deals that have been cleared."""

from game.profile.store import Store, validated
from game.rules.events import IllegalMoveError
from game.rules.tray import TrayGame

_COINS = "tray.coins"


class TrayProfile:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def coins(self) -> int:
        return self._count(_COINS)

    def paid_for(self, game: TrayGame) -> int:
        """What this game's deal has paid so far, in any game."""
        return self._count(_paid_key(game))

    def cleared(self, table: str) -> int:
        """How many different deals of a table of records have been cleared."""
        return len(self._cleared(table))

    def spend(self, coins: int) -> None:
        if coins > self.coins:
            raise IllegalMoveError("there are too few coins for a spare")
        self._store.set_value(_COINS, self.coins - coins)

    def pay_out(self, game: TrayGame, table: str) -> int:
        """Pays what the deal still owes for this result, and returns that."""
        if not game.left:
            self._store.set_value(f"tray.cleared.{table}", sorted({*self._cleared(table), game.seed}))
        worth = game.setup.coins_for(game.left)
        owed = max(0, worth - self.paid_for(game))
        if owed:
            self._store.set_value(_paid_key(game), worth)
            self._store.set_value(_COINS, self.coins + owed)
        self._store.keep_good_copy()
        return owed

    def _cleared(self, table: str) -> list[int]:
        return validated(self._store.value(f"tray.cleared.{table}"), list[int]) or []

    def _count(self, key: str) -> int:
        return max(0, validated(self._store.value(key), int) or 0)


def _paid_key(game: TrayGame) -> str:
    """A deal is known by its tiles, so a copy of a level under another name pays nothing twice."""
    return "tray.paid." + "/".join("".join(map(str, row)) for row in game.deal.rows)
