"""The clock, the help and the tiles of the other stalls."""

from ..dsp import Signal, mix, modes, pan, timeline
from ..instruments import monochord, zither
from ..notation import hertz, note
from ..percussion import bell, coins, drum, gong, woodblock
from ..studio import reverb
from .parts import bubble, burst, crackle, run, thump, whoosh


def tick() -> Signal:
    return reverb(mix((0, woodblock(note("D6", 0.1))), (0, 0.5 * woodblock(note("D5", 0.1)))), 0.1, 0.35)


def time_up() -> Signal:
    """The market closes: three knocks and a small gong. It also ends good rounds, so it is not sad."""
    closing = mix(
        (0, 0.8 * run(woodblock, "D6 B5 G5", 0.1)),
        (0.3, gong(note("G3", 1))),
        (0.3, 0.4 * drum(note("G2", 1))),
        (0.3, 0.3 * run(zither, "D5 B4 G4", 0.04, length=0.5)),
    )
    return reverb(closing, 0.33, 1.3)


def link() -> Signal:
    """A ding for each tile of the pair, and sparks between them."""
    ding = mix(
        (0, pan(0.7 * bell(note("D6", 0.1)), -0.3)),
        (0, 0.35 * bubble("G5", 0.03)),
        (0.06, pan(0.8 * bell(note("G6", 0.1)), 0.3)),
        (0.02, 0.035 * crackle(0.22, 10, "link", 3500, 7000)),
    )
    return reverb(ding, 0.2, 0.7)


def link_combo() -> Signal:
    """A string plucked three times, on G throughout so that every step stays in the scale."""
    tremolo = mix((0, 0.6 * run(zither, "G4 G4 G5", 0.055)), (0.11, 0.3 * bell(note("G5", 0.1))))
    return reverb(tremolo, 0.24, 0.8)


def drop() -> Signal:
    """A tile on a bamboo tray, and its one small bounce."""
    clack = mix(
        (0, 0.7 * thump(380, hertz("G3"), 0.028)),
        (0, 0.7 * woodblock(note("D5", 0.1))),
        (0.075, 0.25 * woodblock(note("E5", 0.1))),
    )
    return reverb(clack, 0.12, 0.4)


def coin() -> Signal:
    brass = ((1, 1, 0.12), (1.006, 0.4, 0.16), (2.32, 0.3, 0.06), (3.9, 0.12, 0.03))
    first, second = (modes(timeline(0.6), hertz(name), brass, attack=0.001) for name in ("D6", "A6"))
    chink = mix((0, 0.45 * first), (0, 0.5 * coins(note("G6", 0.1))), (0.065, 0.6 * second))
    return reverb(chink, 0.17, 0.6)


def undo() -> Signal:
    """Air drawn back in, and two notes that step down."""
    back = mix(
        (0, 0.6 * bubble("D5", 0.03, scoop=-0.3)),
        (0, 0.12 * whoosh(0.2, 1700, 600, "undo", crest=0.6)),
        (0.09, 0.7 * bubble("G4", 0.04, scoop=-0.3)),
    )
    return reverb(back, 0.13, 0.45)


def slide() -> Signal:
    """Paper over wood."""
    return mix((0, 0.3 * whoosh(0.14, 420, 760, "slide")), (0, 0.3 * bubble("G3", 0.022, scoop=0.2)))


def merge() -> Signal:
    """Two paper lanterns puff into one, and it glows. All on G."""
    glow = modes(timeline(0.6), hertz("G4"), ((1, 0.6, 0.15), (2, 0.3, 0.11), (4, 0.06, 0.04)), attack=0.006)
    puff = mix(
        (0, 0.6 * bubble("G4", 0.04, scoop=0.3)), (0, 0.06 * burst(400, 1500, 0.014, "merge")), (0.01, glow)
    )
    return reverb(puff, 0.2, 0.6)


def hint() -> Signal:
    """A string that lifts like an eyebrow, and a glint."""
    idea = mix(
        (0, 0.3 * bubble("D5", 0.03)),
        (0, 0.6 * monochord(note("D5>E5", 0.2))),
        (0.17, 0.4 * run(bell, "A5 D6", 0.07)),
    )
    return reverb(idea, 0.3, 0.9)


RECIPES = (tick, time_up, link, link_combo, drop, coin, undo, slide, merge, hint)
