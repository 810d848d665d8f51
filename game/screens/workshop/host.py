"""What the editor's parts and overlays can ask of it."""

from typing import Protocol

from game.content.campaign.draft import Draft
from game.flow.context import Context
from game.session.workshop.stage_document import StageDocument


class Editor(Protocol):
    context: Context

    @property
    def document(self) -> StageDocument: ...
    @property
    def draft(self) -> Draft: ...
    def change(self, draft: Draft, gesture: object = None) -> None: ...
    def open(self, document: StageDocument) -> None: ...
    def refresh(self) -> None: ...
