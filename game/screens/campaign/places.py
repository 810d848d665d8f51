"""Where on the map a stage lies."""

import re
import unicodedata

from game.content.campaign.tuning import CampaignTuning
from game.content.campaign.tuning import Place as BuiltInPlace
from game.content.catalog.catalog import OWN
from game.content.catalog.pack import Pack, PackStage, Place
from game.content.faults import printable
from game.content.reader.fields import by_language
from game.scene.kit import Kit, Phrase

AnyPlace = Place | BuiltInPlace


def place_of(kit: Kit, pack: Pack, stage: PackStage) -> AnyPlace:
    return chapter_place(kit, pack, stage.chapter)


def chapter_place(kit: Kit, pack: Pack, chapter: int) -> AnyPlace:
    """One of its pack's own, or else one of the game's."""
    name, tuning = pack.chapters[chapter].place or "", kit.library.tuning(CampaignTuning)
    built_in = {place.name: place for place in tuning.places}
    return pack.places.get(name) or built_in.get(name, tuning.own_stages)


def chapter_title(kit: Kit, pack: Pack, stage: PackStage) -> Phrase:
    """The chapter's own name, or else that of its place or of its pack."""
    chapter, place = pack.chapters[stage.chapter], place_of(kit, pack, stage)
    names = chapter.name or (by_language(place.name) if isinstance(place, Place) else None)
    if names:
        return lambda: names[kit.preferences.language]
    return kit.phrase(f"map.{place.name}") if chapter.place else pack_title(kit, pack)


def pack_title(kit: Kit, pack: Pack) -> Phrase:
    if names := pack.name:
        return lambda: names[kit.preferences.language]
    if pack.id == OWN:
        return kit.phrase("map.own")
    return lambda: printable(unicodedata.normalize("NFC", re.sub(r"(?i)\.zip$", "", pack.folder.name)))
