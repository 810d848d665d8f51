"""Names a stage after what is on its board, in both languages."""

from game.content.campaign.generator.names import Names
from game.content.reader.fields import Titles
from game.playtest.generator.chance import Chance
from game.playtest.generator.draft import Draft


def name_of(draft: Draft, names: Names, chance: Chance) -> dict[str, str]:
    """The subject is the outline, the first motif or an obstacle. The setting prefers another obstacle."""
    layout = draft.layout
    obstacles = [kind for kind in layout.marks if kind in names.obstacles]
    subject, about = _subject(draft, obstacles, names, chance)
    own = [setting for kind in obstacles if kind != about for setting in names.obstacles[kind].settings]
    general = [setting for setting in names.settings if _go_together(subject, setting, names)]
    fitting = [setting for setting in own if _go_together(subject, setting, names)]
    groups = [group for group in (fitting, general) if group]
    if not groups or not chance.happens(names.setting_chance):
        return dict(subject)
    setting = chance.pick(chance.pick(groups))
    return {"en": f"{subject.en} {setting.en}", "vi": f"{subject.vi} {setting.vi}"}


def _subject(draft: Draft, obstacles: list[str], names: Names, chance: Chance) -> tuple[Titles, str | None]:
    """With the obstacle that it names, if any."""
    layout = draft.layout
    if layout.outline.name and (layout.shows_its_figure or chance.happens(names.figure_chance)):
        return layout.outline.name, None
    if not obstacles:
        return chance.pick(names.foods[draft.foods[0]]), None
    _, motif, fillings = layout.parts[0]
    kind = fillings.get("a", obstacles[0])
    form = names.forms.get(motif.form or "", {}).get(fillings.get("a", ""))
    if form and chance.happens(names.form_chance):
        return form, kind
    kind = kind if kind in obstacles else obstacles[0]
    return chance.pick(names.obstacles[kind].subjects), kind


def _go_together(subject: Titles, setting: Titles, names: Names) -> bool:
    """They must be short enough, repeat no word, and not clash."""
    for name in (f"{subject.en} {setting.en}", f"{subject.vi} {setting.vi}"):
        words = name.lower().split()
        if len(name) > names.longest or len(set(words)) < len(words):
            return False
    return not any(clash.is_between(subject, setting) for clash in names.clashes)
