"""Seeded missions of a realistic size, in the part of the format that the baseline reads too.

Each has two zones, twelve terrain pieces, five objectives, three rules and two examples.
"""

import random
from itertools import product
from pathlib import Path

DEPLOYMENTS = (
    "strip: {edge: top, depth: 12}",
    "strip: {edge: left, depth: 18}",
    "rect: {from: [0, 22], to: [30, 44]}, except: {circle: {at: [30, 22], radius: 9}}",
    "polygon: [[0, 0], [30, 44], [0, 44]]",
    "polygon: [[0, 0], [60, 0], [60, 14], [30, 14], [30, 8], [0, 8]]",
    "polygon: [[0, 0], [12, 0], [12, 22], [20, 22], [20, 44], [0, 44]]",
)
PLOTS = ((8, 8), (21, 8), (8, 22), (21, 22), (8, 36), (21, 36))
SYLLABLES = ("ar", "bel", "cor", "dun", "esk", "fal", "gor", "hem", "ith", "kar", "lom", "mur")
WORDS = ["".join(parts) for parts in product(SYLLABLES, repeat=2)]


def _sentences(rng: random.Random, count: int) -> str:
    return " ".join(f"{' '.join(rng.sample(WORDS, 12)).capitalize()}." for _ in range(count))


def _example(rng: random.Random, objective: str, x: float, y: float) -> str:
    text = f"  - title: Fighting for {objective}\n    objective: {objective}\n    units:\n"
    for side, size, way in (("Attacker", 10, -1), ("Defender", 5, 1)):
        left, gap = x - rng.uniform(2, 4), rng.uniform(0.8, 2)
        models = [
            [round(left + 1.4 * (n % 5), 2), round(y + way * (gap + 1.4 * (n // 5)), 2)]
            for n in range(size)
        ]
        name, oc = rng.choice(WORDS).title(), rng.randint(1, 3)
        text += f"      - {{name: {name}, side: {side}, oc: {oc}, base: 32mm, models: {models}}}\n"
    return text


def mission(rng: random.Random, number: int) -> str:
    names = [word.title() for word in rng.sample(WORDS, 11)]
    spots = [(x + rng.randint(-2, 2) / 2, y + rng.randint(-2, 2) / 2) for x, y in PLOTS]
    text = (
        f"title: {names[6]} {names[7]} {number}\nsystem: wh40k-11e\n"
        f"summary: {_sentences(rng, 1)}\ntable: 60 x 44\nzones:\n"
        f"  - {{name: Attacker's zone, side: Attacker, {rng.choice(DEPLOYMENTS)}}}\n"
        "  - {name: Defender's zone, side: Defender, twin: Attacker's zone}\nterrain:\n"
    )
    for name, (x, y) in zip(names, spots, strict=False):
        size, turn = f"{rng.randint(5, 8)} x {rng.randint(2, 5)}", rng.choice((0, 0, 0, 25, 45, 90))
        shape = f"rect: {{at: [{x}, {y}], size: {size}}}, rotate: {turn}"
        text += f"  - {{name: {name} west, kind: ruin, {shape}}}\n"
        text += f"  - {{name: {name} east, twin: {name} west}}\n"
    text += "objectives:\n  - {name: Centre, marker: [30, 22]}\n"
    held = product(names[1:3], ("west", "east"))
    for objective, (name, end) in zip(("North", "South", "West", "East"), held, strict=True):
        text += f"  - {{name: {objective}, terrain: {name} {end}}}\n"
    text += "rules:\n"
    text += "".join(f"  - name: {name}\n    text: {_sentences(rng, 6)}\n" for name in names[8:])
    return f"{text}examples:\n{_example(rng, 'North', *spots[1])}{_example(rng, 'Centre', 30, 22)}"


def write_missions(folder: Path, count: int, seed: int) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    rng, paths = random.Random(seed), [folder / f"bench-{n:04}.yaml" for n in range(count)]
    for number, path in enumerate(paths):
        path.write_text(mission(rng, number), "utf-8")
    return paths
