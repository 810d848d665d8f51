"""Where on the map a stage lies."""

from game.content.campaign.tuning import CampaignTuning
from game.content.campaign.tuning import Place as BuiltInPlace
from game.content.catalog.catalog import OWN
from game.content.catalog.pack import Pack, PackStage, Place
from game.content.faults import printable
from game.content.reader.fields import by_language
from game.scene.kit import Kit, Phrase

AnyPlace = Place | BuiltInPlace


def place_of(kit: Kit, pack: Pack, stage: PackStage) -> AnyPlace:
    """One of its pack's own, or else one of the game's."""
    name, tuning = pack.chapters[stage.chapter].place or "", kit.library.tuning(CampaignTuning)
    built_in = {place.name: place for place in tuning.places}
    return pack.places.get(name) or built_in.get(name, tuning.own_stages)


def chapter_title(kit: Kit, pack: Pack, stage: PackStage) -> Phrase:
    """The chapter's own name, or else that of its place or of its pack."""
    chapter, place = pack.chapters[stage.chapter], place_of(kit, pack, stage)
    names = chapter.name or (by_language(place.name) if isinstance(place, Place) else None)
    if names is None and (chapter.place or (pack.id == OWN and pack.name is None)):
        return kit.phrase(f"map.{place.name}")
    names = names or pack.name
    return lambda: names[kit.preferences.language] if names else printable(stage.path.parent.name)
