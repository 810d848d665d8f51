"""The GameSpec of the campaign. A replay's setup is written as in a stage file."""

from collections import Counter
from typing import Annotated, Any

from game.content.campaign.names import FOODS
from game.content.campaign.picture import Picture
from game.content.campaign.setup_file import EQUAL_WEIGHTS, SETUP_JSON, SetupFile, read_setup, write_setup
from game.content.campaign.stage_file import StageFile, load_stage
from game.content.campaign.tuning import CampaignTuning
from game.content.common.resolve_fields import Coordinates, Numbers, Question, board_of
from game.content.common.spec import FileKind, GameSpec, ReplayFile
from game.content.faults import Flaw
from game.content.ui.layout_roles import game_roles
from game.rules.campaign import Booster, CampaignGame, Cleared, Food, Move, Setup, Swap, parse_move
from game.rules.campaign.pieces import PIECE_NAMES
from game.rules.campaign.setup import MAX_SIDE
from game.rules.events import Fell, Shuffled, Swapped
from game.rules.grid import EMPTY, VOID, Cell


class CampaignReplay(ReplayFile[SetupFile]):
    pass  # Its name is the title of the JSON Schema.


def _read_setup(written: SetupFile) -> Setup | list[Flaw]:
    picture = Picture(written.board)
    if flaws := [*picture.shape_flaws(), *picture.letter_flaws(written.legend)]:
        return flaws
    setup = read_setup(dict(written), picture.rows(written.legend))
    if not setup.weights or not set(setup.weights) <= set(FOODS):
        return [
            Flaw(("weights",), "some food, and no special, needs a weight above 0", "Export the game again.")
        ]
    return setup


def _why_illegal(_: CampaignGame, move: Move) -> str:
    if isinstance(move, Booster):
        return "puts a booster where there is no food"
    return "is not a legal swap there" if move.first.is_beside(move.second) else "swaps cells that are apart"


_BOARD = board_of(MAX_SIDE, lambda value: value in (EMPTY, VOID, *PIECE_NAMES), "no campaign piece")


class _Question(Question):
    board: Annotated[Numbers, _BOARD]
    move: tuple[Coordinates, Coordinates]


def answer(data: dict[str, Any]) -> dict[str, Any]:
    question = _Question.model_validate(data)
    given = {key: value for key, value in data.items() if value is not None}
    setup = SETUP_JSON.validate_python({"goals": {}, **given, "moves": 1, "weights": EQUAL_WEIGHTS})
    game = CampaignGame(setup, seed=0, as_it_stands=True)
    swap = Swap(Cell(*question.move[0]), Cell(*question.move[1]))
    if not game.is_legal(swap):
        return {"legal": False}

    tiles = {tile.id: tile for tile in game.tiles}
    collected: Counter[int] = Counter()
    drawn = 0
    for event in game.play(swap):
        if isinstance(event, Shuffled) or (isinstance(event, Fell) and "refill" not in given):
            break
        if isinstance(event, Swapped):
            tiles |= {tile.id: tile for tile in (event.first, event.second)}
        if isinstance(event, Fell):
            tiles |= {fall.tile.id: fall.tile for fall in event.falls}
            drawn += sum(fall.entry_row is not None for fall in event.falls)
            if drawn > len(setup.refill):
                raise ValueError(
                    f"refill: it has {len(setup.refill)} kinds, and the turn needs at least {drawn}"
                )
        if isinstance(event, Cleared):
            collected.update(tile.kind for tile in event.removed if tile.kind in tuple(Food))
            for tile in (*event.removed, *(made.replaced for made in event.made)):
                del tiles[tile.id]
            tiles |= {made.special.id: made.special for made in event.made}
    board = [[VOID if value == VOID else EMPTY for value in row] for row in question.board]
    for tile in tiles.values():
        board[tile.cell.row][tile.cell.column] = tile.kind
    return {"legal": True, "board": board, "collected": dict(sorted(collected.items()))}


STAGE = FileKind("stage", "stages/campaign/*", StageFile, load_stage)


spec = GameSpec(
    name="campaign",
    rules_version=1,
    setup_json=SETUP_JSON,
    new_game=CampaignGame,
    parse_move=parse_move,
    move_forms="Write one a line: a swap as `- 3,2>3,3`, a booster as `- firecracker@3,2`.",
    why_illegal=_why_illegal,
    replay_file=CampaignReplay,
    write_setup=write_setup,
    read_setup=_read_setup,
    resolve=answer,
    file_kinds=(STAGE, FileKind.of_tuning(CampaignTuning)),
    roles={
        "campaign": game_roles(
            group="goals belt",
            panel="belt_plate coach estimate_plate",
            label="number name moves lesson estimate",
            button="hint understood",
        )
    },
)
