"""Fits the computer scientist to patterns, and cross-validates its score.

.venv/bin/python -m benchmarks.fitting PATTERNS.json

It writes the rules of thumb's weights to the package, and prints the families' shares, for
`science/families/__init__.py`. `drawn.txt` and the catalogue are always among the patterns.
"""

import argparse
import json
import random
import zlib
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean, stdev

import patterns2_edu as p2
from patterns2_edu.puzzles import CATALOGUE
from patterns2_edu.science import forecast, heuristics
from patterns2_edu.science.families import FAMILIES
from patterns2_edu.science.library import library
from patterns2_edu.science.model import posterior

from .samples import Sample, drawn_samples, read_samples, shuffled
from .scientist import SEEDS
from .training import trained

FOLDS, STEPS = 4, 3
SPARE = 6
"""Each family is counted this many times more than it was seen."""
FOR_RULES = 93
OUTSIDE_COUNTS = 4
"""So that the few outside patterns weigh as much as the many drawn ones."""

Shares = dict[str, float]
Fitted = tuple[Shares, dict[str, heuristics.Weights]]


def adopt(shares: Shares) -> None:
    FAMILIES.update({make: (name, shares[name]) for make, (name, _) in FAMILIES.items()})
    library.cache_clear()
    forecast.cached_forecast.cache_clear()


def fit(outside: list[Sample], drawn: list[Sample]) -> Fitted:
    dice, samples = random.Random(0), outside * OUTSIDE_COUNTS + drawn
    patterns = [each.pattern for each in samples] + [each.pattern for each in CATALOGUE.values()]
    boards = [[symbol.number - 1 for symbol in shuffled(it, dice).values()] for it in patterns]
    adopt(shares := fit_shares(boards))
    return shares, trained(boards)


def fit_shares(boards: list[list[int]]) -> Shares:
    """Fit each family's share: count the patterns that it explains, and repeat."""
    shares = {name: FOR_RULES / len(FAMILIES) for name, _ in FAMILIES.values()}
    for _ in range(STEPS):
        adopt(shares)
        known, seen = library(), Counter[str]()
        for found in (posterior(dict(enumerate(board))) for board in boards):
            for row, weight in zip(found.rows, found.weights.tolist(), strict=True):
                seen[known.families[known.rule[row]]] += weight
        total = sum(SPARE + seen[name] for name in shares)
        shares = {name: round(FOR_RULES * (SPARE + seen[name]) / total, 1) for name in shares}
    return shares


def held_out(outside: list[Sample], drawn: list[Sample], fold: int) -> list[list[float]]:
    """Return each left-out pattern's mean score. One author's grids are alike, so share a fold."""

    def is_held(sample: Sample) -> bool:
        return zlib.crc32(sample.task.encode()) % FOLDS == fold

    def score(number: int, sample: Sample, seeds: int) -> float:
        boards = [shuffled(sample.pattern, random.Random(f"{number} {n}")) for n in range(seeds)]
        return fmean(
            p2.tournament([p2.scientists.bayesian], boards, progress=False)["bayesian"].finished
        )

    _, weights = fit(*([each for each in kind if not is_held(each)] for kind in (outside, drawn)))
    heuristics.fitted_weights().update(weights)
    return [
        [score(number, each, seeds) for number, each in enumerate(kind) if is_held(each)]
        for kind, seeds in ((outside, SEEDS), (drawn, 1))
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", type=Path)
    parser.add_argument("--no-folds", action="store_true")
    options = parser.parse_args()
    outside, drawn = read_samples(options.patterns), drawn_samples("drawn.txt")
    shares, weights = fit(outside, drawn)
    for name, share in shares.items():
        print(f"{share:5.1f}  {name}", flush=True)
    text = json.dumps(weights, default=lambda array: array.astype(float).round(3).tolist())
    Path(heuristics.__file__).with_suffix(".json").write_text(f"{text}\n", encoding="utf-8")
    if options.no_folds:
        return
    with ProcessPoolExecutor() as pool:
        folds = list(pool.map(held_out, [outside] * FOLDS, [drawn] * FOLDS, range(FOLDS)))
    for n, label in enumerate((options.patterns.name, "drawn.txt")):
        scores = [score for fold in folds for score in fold[n]]
        margin = 2 * stdev(scores) / len(scores) ** 0.5
        print(f"Cross-validated, {label}: {fmean(scores):.2f} ± {margin:.2f}")


if __name__ == "__main__":
    main()
