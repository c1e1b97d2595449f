"""Fits each family's share of the belief to patterns, and cross-validates the score.

.venv/bin/python -m benchmarks.shares PATTERNS.json

The catalogue is always among the patterns, so that kinds which the file lacks keep a share.
"""

import argparse
import os
import random
import zlib
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean

import patterns2_edu as p2
from patterns2_edu.puzzles import CATALOGUE

from .samples import Sample, read_samples, shuffled
from .scientist import SEEDS

FOLDS, STEPS = 4, 4
SPARE = 3
"""Each family is counted this many times more than it was seen."""
FOR_RULES = 93

Shares = dict[str, float]


def adopt(shares: Shares) -> None:
    from patterns2_edu.science.families import FAMILIES
    from patterns2_edu.science.library import library

    FAMILIES.update({make: (name, shares[name]) for make, (name, _) in FAMILIES.items()})
    library.cache_clear()


def fit(samples: list[Sample]) -> Shares:
    """From equal shares, count the patterns that each family explains, and go round again."""
    from patterns2_edu.science.families import FAMILIES

    dice = random.Random(0)
    patterns = [each.pattern for each in samples] + [each.pattern for each in CATALOGUE.values()]
    boards = [shuffled(pattern, dice) for pattern in patterns]
    shares = {name: FOR_RULES / len(FAMILIES) for name, _ in FAMILIES.values()}
    for _ in range(STEPS):
        adopt(shares)
        seen: Shares = dict.fromkeys(shares, SPARE)
        for board in boards:
            for name, share in family_shares(board).items():
                if name in seen:
                    seen[name] += share
        shares = {name: round(FOR_RULES * n / sum(seen.values()), 1) for name, n in seen.items()}
    return shares


def family_shares(board: p2.Pattern) -> Counter[str]:
    from patterns2_edu.science.library import library
    from patterns2_edu.science.model import posterior

    found = posterior({n: symbol.number - 1 for n, symbol in enumerate(board.values())})
    known, shares = library(), Counter[str]()
    for row, weight in zip(found.rows, found.weights.tolist(), strict=True):
        shares[known.families[known.rule[row]]] += weight
    return shares


def held_out_scores(samples: list[Sample], fold: int) -> list[int]:
    """Grids from one task are alike, so they stay in one fold."""
    held = [zlib.crc32(each.task.encode()) % FOLDS == fold for each in samples]
    adopt(fit([each for each, out in zip(samples, held, strict=True) if not out]))
    boards = [
        shuffled(each.pattern, random.Random(f"{number} {seed}"))
        for number, each in enumerate(samples)
        for seed in range(SEEDS)
        if held[number]
    ]
    return p2.tournament([p2.scientists.bayesian], boards, progress=False)["bayesian"].finished


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", type=Path)
    samples = read_samples(parser.parse_args().patterns)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    for name, share in fit(samples).items():
        print(f"{share:5.1f}  {name}", flush=True)
    with ProcessPoolExecutor() as pool:
        folds = pool.map(held_out_scores, [samples] * FOLDS, range(FOLDS))
        print(f"Cross-validated: {fmean(score for fold in folds for score in fold):.2f}")


if __name__ == "__main__":
    main()
