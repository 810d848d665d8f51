"""A stage in words."""

from collections import Counter
from collections.abc import Sequence

from game.rules.campaign import (
    Boosted,
    CampaignGame,
    Cleared,
    Delivered,
    Event,
    Grown,
    Moved,
    Swap,
    Tap,
)
from game.rules.campaign.obstacles import PIECE_NAMES, PIECES, layered_name
from game.rules.campaign.obstacles.current import Current
from game.rules.grid import FIRST_SPECIAL, Cell
from game.scene.kit import Kit, Phrase
from game.screens.announcer import joined
from game.screens.board_reader import BoardReader, SpokenMove, step_name
from game.screens.campaign.hud import goal_name
from game.session.campaign import CampaignSession

_PIECE_OBSTACLES = {piece.name for piece in PIECES.values()}
_MOST_NAMED = 2


def overlays_on(kit: Kit, game: CampaignGame, cell: Cell) -> list[Phrase]:
    """Whatever lies under or over a cell's piece."""
    parts, layers = [], game.layers
    for name, cells in game.obstacles.items():
        if cell in cells and name not in _PIECE_OBSTACLES:
            count = layers[name][cell.row][cell.column] if name in layers else 1
            part = kit.phrase(f"pieces.{layered_name(name, count)}")
            parts.append(joined([part, _flow(kit, game, cell)]) if name == Current.name else part)
    return parts


def _flow(kit: Kit, game: CampaignGame, cell: Cell) -> Phrase:
    lane = next(lane for lane in game.setup.currents if cell in lane)
    following = lane[(lane.index(cell) + 1) % len(lane)]
    way = step_name(kit, cell, following) if cell.is_beside(following) else None
    return kit.phrase("speech.flows", way=way) if way else kit.phrase("speech.flows_back")


class CampaignReader(BoardReader[CampaignSession]):
    def contents(self, cell: Cell) -> list[Phrase]:
        game = self.session.game
        parts = [self._name(self._kind_at(cell)), *overlays_on(self.board.kit, game, cell)]
        if cell in game.next_growth.values():
            parts.append(self.phrase("speech.bud"))
        return parts

    def status(self) -> list[Phrase]:
        game = self.session.game
        goals = [
            self.phrase("speech.run", count=count, piece=goal_name(self.board.kit, kind))
            for kind, count in game.still_needed.items()
            if count
        ]
        moves = self.phrase("speech.moves_left", count=game.moves_left)
        return [moves, self.phrase("speech.goals", goals=joined(goals, ", "))] if goals else [moves]

    def moves(self) -> list[SpokenMove]:
        return [self._spoken(move) for move in sorted(self.session.game.legal_moves())]

    def summary(self, events: Sequence[Event]) -> Phrase:
        """A whole turn, however long its cascade."""
        phrase, passes = self.phrase, [event for event in events if isinstance(event, Cleared)]
        parts = []
        if passes:
            count = sum(tile.kind > 0 for each in passes for tile in each.removed)
            key = "campaign.cleared" if len(passes) == 1 else "campaign.cascaded"
            parts.append(phrase(key, count=count, passes=len(passes)))
        fired = [blast.effect for each in passes for blast in each.blasts]
        made = [made.special.kind for each in passes for made in each.made]
        named: dict[str, Sequence[int]] = {"campaign.fired": fired, "campaign.made": made}
        parts += (phrase(key, piece=self._names(kinds)) for key, kinds in named.items() if kinds)
        hits = Counter(damage.obstacle for each in passes for damage in each.damaged)
        parts += (phrase(f"obstacles.{name}_hit", count=n) for name, n in hits.most_common(_MOST_NAMED))
        acted = (event.obstacle for event in events if isinstance(event, Delivered | Moved | Grown))
        parts += (phrase(f"obstacles.{name}_acts") for name in dict.fromkeys(acted))
        placed = (event.special.kind for event in events if isinstance(event, Boosted))
        parts += (phrase("campaign.placed", piece=self._name(kind)) for kind in placed)
        return joined(parts)

    def _spoken(self, move: Swap | Tap) -> SpokenMove:
        game, phrase = self.session.game, self.phrase
        cleared, outlook = game.cells_cleared_by(move), game.outlook(move)
        if specials := [kind for cell in move if (kind := self._kind_at(cell)) >= FIRST_SPECIAL]:
            names = joined(list(map(self._name, specials)), " + ")
            parts, path = [phrase("speech.clears", piece=names, count=outlook.tiles)], tuple(move)
        else:
            # From the tile that makes the match, to where it makes it.
            path = tuple(move) if move[-1] in cleared else move[::-1]
            kinds = [self._kind_at(one) for one, other in (path, path[::-1]) if other in cleared]
            parts = [phrase("speech.run", count=outlook.tiles, piece=self._names(kinds))]
        if wanted := outlook.needed + outlook.goal_hits + outlook.descent:
            parts.append(phrase("speech.for_goals", count=wanted))
        parts += (phrase("speech.makes", piece=self._name(special)) for special in outlook.made)
        if outlook.other_hits:
            parts.append(phrase("speech.hits", count=outlook.other_hits))
        return SpokenMove(move, joined(parts, ", "), path)

    def _kind_at(self, cell: Cell) -> int:
        return self.session.game.rows[cell.row][cell.column]

    def _name(self, kind: int) -> Phrase:
        return self.phrase(f"pieces.{PIECE_NAMES[kind]}" if kind else "speech.empty")

    def _names(self, kinds: Sequence[int]) -> Phrase:
        return joined([self._name(kind) for kind in dict.fromkeys(kinds)][:_MOST_NAMED], " + ")
