"""The sounds of ordinary moves. They are heard thousands of times, so they are short and round."""

from ..dsp import Signal, dice, mix, modes, pan, timeline
from ..instruments import soft_zither, zither
from ..notation import hertz, note
from ..percussion import bell, drum, woodblock
from ..studio import reverb
from .parts import bubble, burst, run, thump, whoosh


def select() -> Signal:
    tap = mix((0, bubble("D5", 0.03, scoop=0.25)), (0, 0.3 * woodblock(note("D6", 0.1))))
    return reverb(tap, 0.12, 0.4)


def swap() -> Signal:
    """Two swishes that pass each other."""
    return mix(
        (0, pan(0.3 * whoosh(0.16, 650, 1500, "swap out"), -0.3)),
        (0.03, pan(0.2 * whoosh(0.16, 1300, 700, "swap back"), 0.3)),
        (0, 0.4 * bubble("D4", 0.03)),
    )


def refuse() -> Signal:
    """A kindly "uh-uh" on two hollow blocks."""
    return mix(
        (0, bubble("E4", 0.035, scoop=-0.2)),
        (0, 0.5 * woodblock(note("E4", 0.1))),
        (0.115, bubble("B3", 0.055, scoop=-0.25)),
        (0.115, 0.5 * woodblock(note("B3", 0.1))),
    )


def match() -> Signal:
    """A fat bubble, two droplets and a bamboo bar, all on G so that every step stays in the scale."""
    bar = modes(timeline(0.45), hertz("G4"), ((1, 0.3, 0.11), (2, 0.2, 0.08), (4, 0.1, 0.03)), attack=0.003)
    bloop = mix(
        (0, bubble("G4", 0.055, scoop=0.55)),
        (0, 0.07 * burst(700, 2200, 0.006, "match")),
        (0.012, bar),
        (0.045, pan(0.3 * bubble("G5", 0.025), -0.4)),
        (0.085, pan(0.14 * bubble("G5", 0.02), 0.4)),
    )
    return reverb(bloop, 0.15, 0.5)


def land() -> Signal:
    return mix(
        (0, thump(300, hertz("G3"), 0.022)),
        (0, 0.12 * burst(400, 1400, 0.008, "land")),
        (0.035, 0.35 * thump(380, hertz("D4"), 0.014)),
    )


def shuffle() -> Signal:
    """Tiles tossed in a basket."""
    random = dice("shuffle")
    clatter = [
        (0.04 * index + random.uniform(0, 0.012), pan(woodblock(note(name, 0.1)), random.uniform(-0.7, 0.7)))
        for index, name in enumerate(("D5", "G5", "E5", "A5", "D5", "B5", "G5") * 2)
    ]
    toss = mix(
        (0, 0.5 * mix(*clatter)),
        (0, 0.1 * whoosh(0.35, 500, 1500, "toss")),
        (0.3, 0.08 * whoosh(0.35, 1500, 600, "catch")),
        (0.2, 0.35 * run(soft_zither, "G4 A4 B4 D5 E5 G5", 0.07)),
    )
    return reverb(toss, 0.18, 0.7)


def collect() -> Signal:
    """A chopstick on a china bowl."""
    china = ((1, 1, 0.07), (2, 0.3, 0.04), (3.02, 0.06, 0.02))
    clink = modes(timeline(0.35), hertz("G5"), china, attack=0.002)
    return reverb(clink, 0.15, 0.5)


def goal() -> Signal:
    chime = mix((0, run(bell, "G5 B5 D6 G6", 0.065)), (0, 0.5 * run(zither, "G4 D5", 0.065)))
    return reverb(chime, 0.3, 1.1)


def booster() -> Signal:
    """Set down firmly, with a sparkle."""
    placed = mix(
        (0, 0.8 * drum(note("G3", 0.1))),
        (0, 0.6 * bubble("D5", 0.05)),
        (0.05, 0.4 * run(bell, "G5 D6 G6", 0.05)),
    )
    return reverb(placed, 0.23, 0.8)


def low_moves() -> Signal:
    """The night watchman's block, and a string that bends like a question."""
    warning = mix(
        (0, woodblock(note("A5", 0.1))),
        (0.15, woodblock(note("E5", 0.1))),
        (0.15, 0.5 * soft_zither(note("G4>A4~", 0.3))),
    )
    return reverb(warning, 0.23, 0.8)


RECIPES = (select, swap, refuse, match, land, shuffle, collect, goal, booster, low_moves)
