"""The playtest as one HTML page. It has no script, and fetches nothing."""

from collections.abc import Mapping, Sequence

from game.content.faults import printable
from game.playtest.pack_gate import Verdict
from game.playtest.report import charts, wording
from game.playtest.report.charts import ALARM, GOLD, GRID, LABEL_COLOURS, MUTED, PANEL, PLAYER, TEXT
from game.playtest.report.markup import Markup, tag
from game.playtest.stats import StageStats
from game.profile.attempts import Attempt

_TITLE = "Pho Logic playtest"
_HEAD = Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">')
_STYLE = Markup(f"""
:root {{ color-scheme: dark; }}
body {{ margin: 0; color: {TEXT}; font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere;
  background: #130f1e radial-gradient(70rem 26rem at 50% -6rem, #5a2333, transparent) no-repeat; }}
main {{ max-width: 70rem; margin: auto; padding: 2.5rem 1.25rem; }}
h1 {{ margin: 0; font-size: 2.2rem; color: {GOLD}; }}
h2 {{ margin: 0; font-size: 1.3rem; }}
p {{ margin: .2rem 0; }}
small, dt, figcaption, .muted {{ color: {MUTED}; font-weight: normal; }}
svg {{ display: block; width: 100%; }}
main > svg {{ margin: 1.5rem 0 .75rem; }}
.key, nav {{ display: flex; flex-wrap: wrap; gap: .4rem 1rem; font-size: .85rem; }}
nav {{ gap: .4rem; margin: 1rem 0 2rem; }}
nav a {{ padding: .2rem .6rem; border-radius: .5rem; background: {PANEL}; text-decoration: none; }}
section {{ margin: 1.25rem 0; padding: 1.25rem 1.5rem; border-radius: 12px; background: {PANEL};
  break-inside: avoid; }}
header {{ display: flex; flex-wrap: wrap; gap: .5rem 2rem; justify-content: space-between; }}
.rate {{ margin-left: auto; text-align: right; }}
.rate b {{ font-size: 1.7rem; line-height: 1.1; }}
.figures {{ display: grid; grid-template-columns: 3fr 3fr 5fr 5fr; gap: 1.25rem; margin: 1rem 0; }}
figure {{ margin: 0; min-width: 0; }}
figure svg {{ height: 12rem; }}
figcaption {{ margin-top: .4rem; font-size: .8rem; text-align: center; }}
dl {{ display: grid; grid-template-columns: repeat(auto-fill, minmax(11.5rem, 1fr)); gap: .6rem 1rem;
  margin: 0; padding-top: 1rem; border-top: 1px solid {GRID}; }}
dt {{ font-size: .8rem; }}
dd {{ margin: 0; }}
.alarm {{ color: {ALARM}; }}
.player {{ color: {PLAYER}; }}
dl ~ p {{ margin-top: .8rem; }}
@media (max-width: 50rem) {{ .figures {{ grid-template-columns: 1fr 1fr; }} }}
""")


def report(
    stages: Sequence[StageStats],
    attempts: Mapping[str, Sequence[Attempt]],
    verdict: Verdict,
) -> str:
    """The player's attempts go by each stage's file."""
    links = (
        tag(
            "a",
            wording.stem(figures),
            href=f"#stage-{place}",
            title=wording.name(figures),
            style=_label_style(figures),
        )
        for place, figures in enumerate(stages, 1)
    )
    cards = (
        _card(place, figures, attempts.get(figures.file, ()), verdict)
        for place, figures in enumerate(stages, 1)
    )
    page = tag(
        "main",
        tag("h1", _TITLE),
        tag("p", _summary(stages), class_="muted"),
        (
            tag("p", printable(f"{pack.folder}: {pack}."), class_="alarm" if pack.fails else "muted")
            for pack in verdict.packs
        ),
        charts.curve(stages, attempts),
        _legend(stages, with_player=any(attempts.values())),
        tag("nav", links),
        cards,
    )
    head = tag("head", _HEAD, tag("title", _TITLE), tag("style", _STYLE))
    return f"<!doctype html>\n{tag('html', head, tag('body', page), lang='en')}\n"


def is_report(data: bytes) -> bool:
    head = data.partition(b"</head>")[0]
    return head.startswith(b"<!doctype html>") and f"<title>{_TITLE}</title>".encode() in head


def _summary(stages: Sequence[StageStats]) -> str:
    first = stages[0]
    games = wording.counted(first.totals.games, "game")
    played = f"The {first.bot} bot played {games} of each stage, with seed {first.trial.seed}."
    if first.in_band is None:
        return f"{played} The bands are for the greedy bot."
    return f"{played} Inside their bands: {sum(bool(each.in_band) for each in stages)} of {len(stages)}."


def _legend(stages: Sequence[StageStats], *, with_player: bool) -> Markup:
    by_label = {figures.stage.difficulty: figures for figures in stages}
    examples = [by_label[label] for label in LABEL_COLOURS if label in by_label]
    return tag(
        "div",
        tag("span", "● win rate without boosters, and its 95% interval"),
        (tag("span", f"■ {wording.label(each)} {each.band}", style=_label_style(each)) for each in examples),
        tag("span", "◆ you", class_="player") if with_player else "",
        class_="key",
    )


def _card(place: int, figures: StageStats, attempts: Sequence[Attempt], verdict: Verdict) -> Markup:
    failures, skill = verdict.failures.get(figures.file, ()), verdict.gaps.get(figures.file)
    pictures = {
        "The board": charts.board_picture(figures),
        f"Clears: up to {max(map(max, figures.heat)):.1f} a game": charts.heat_map(figures),
        "Moves needed (grey: overtime, red: not won)": charts.histogram(figures, attempts),
        "Mean progress after each move": charts.progress(figures),
    }
    framed = (tag("figure", picture, tag("figcaption", caption)) for caption, picture in pictures.items())
    facts = (
        tag("div", tag("dt", term), tag("dd", value)) for term, value in wording.facts(figures, skill).items()
    )
    return tag(
        "section",
        _header(figures),
        tag("div", framed, class_="figures"),
        tag("dl", facts),
        tag("p", f"◆ You made {wording.of_player(attempts)}", class_="player") if attempts else "",
        (tag("p", f"Fails the gate: {failure}.", class_="alarm") for failure in failures),
        id=f"stage-{place}",
    )


def _header(figures: StageStats) -> Markup:
    name, vietnamese = wording.name(figures), wording.name(figures, "vi")
    also = tag("small", vietnamese, lang="vi") if vietnamese != name else ""
    label = tag("b", wording.label(figures), style=_label_style(figures))
    about = tag(
        "div",
        tag("h2", f"{wording.stem(figures)} · {name} ", also),
        tag("p", label, f" · {wording.task(figures)}", class_="muted"),
    )
    estimate = figures.win_rate
    verdict = {True: f" · inside {figures.band}", False: f" · outside {figures.band}", None: ""}
    tone = "alarm" if figures.in_band is False else "muted"
    remark = tag("p", f"interval {estimate.interval}{verdict[figures.in_band]}", class_=tone)
    return tag("header", about, tag("div", tag("b", f"{estimate.rate:.1%}"), " won", remark, class_="rate"))


def _label_style(figures: StageStats) -> str:
    return f"color: {LABEL_COLOURS[figures.stage.difficulty]}"
