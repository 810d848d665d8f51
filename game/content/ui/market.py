"""What stars add to the menu's backdrop: assets/tuning/market.yaml."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated

from pydantic import Field, PositiveInt

from game.content.faults import Flaw
from game.content.paths import ASSETS, PICTURES
from game.content.reader.document import FileModel
from game.content.reader.fields import Model, Name
from game.content.reader.library import Library
from game.content.reader.references import missing_file, unknown_name
from game.content.ui.strings import Strings

FOLDER = "market_pieces"
_Long = Annotated[float, Field(ge=-960, le=960)]
_Short = Annotated[float, Field(ge=-540, le=540)]
_Width = Annotated[float, Field(gt=0, le=1920)]


class MarketPiece(Model):
    stars: PositiveInt
    wide: tuple[_Long, _Short, _Width] = Field(description="Its x and y from the centre, and its width.")
    tall: tuple[_Short, _Long, _Width]


class MarketTuning(FileModel):
    """The pieces that stars light up on Pho Logic's menu."""

    PATH = ASSETS / "tuning" / "market.yaml"

    pieces: dict[Name, MarketPiece] = Field(description="From the fewest stars to the most.")

    def flaws(self) -> Iterator[Flaw]:
        texts = Strings(Library()).keys("market")
        for name in self.pieces:
            keys = ("pieces", name)
            lit, outline = (PICTURES / FOLDER / f"{name}{ending}.png" for ending in ("", "_outline"))
            yield from (
                missing_file(keys, lit)
                or missing_file(keys, outline)
                or unknown_name(keys, "string", f"market.{name}", texts)
            )
        for (earlier, first), (later, second) in pairwise(self.pieces.items()):
            if second.stars <= first.stars:
                cause = f"it needs no more stars than '{earlier}', which comes before it"
                yield Flaw(
                    ("pieces", later, "stars"), cause, f"Give it more than {first.stars}, or move it up."
                )
