"""How well and how fast the computer scientist plays, beside simple baselines.

.venv/bin/python -m benchmarks.scientist [PATTERNS.json …]

`samples.py` gives the form of the files.
"""

import argparse
import random
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean, median, quantiles, stdev

import patterns2_edu as p2
from patterns2_edu.puzzles import CATALOGUE
from patterns2_edu.science.forecast import cached_forecast

from .samples import drawn_samples, read_samples, shuffled

PLAYERS = ("bayesian", "credulous", "neighbour", "mirror", "random_guesser")
SEEDS = 4
FIRST_CALL = """
import time, psutil, patterns2_edu as p2
start = time.perf_counter()
p2.infer({"A1": "star"}).best_query()
first = time.perf_counter() - start
for number in range(1, 6):
    p2.scientists.bayesian(p2.Round(p2.puzzle(number)).join("Bayes"))
peak = psutil.Process().memory_info().rss
if psutil.LINUX:
    peak = int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024
print(f"First call, with loading NumPy: {first:.2f} s. Peak memory: {peak / 1e6:.0f} MB.")
"""

Forecasts = list[tuple[float, bool]]
"""The chance given to the likeliest symbol of an unobserved cell, and whether it was right."""


@dataclass
class Trial:
    scores: dict[str, list[int]] = field(default_factory=dict)
    observed: list[int] = field(default_factory=list)
    own: Forecasts = field(default_factory=list)
    trusting: Forecasts = field(default_factory=list)
    unchosen: Forecasts = field(default_factory=list)


def forecasts(pattern: p2.Pattern, cells: Sequence[str], trusting: bool = False) -> Forecasts:
    """Return the computer's forecasts after every fourth of these queries, and after the last."""
    found: Forecasts = []
    for seen in {*range(4, len(cells), 4), len(cells)}:
        belief = p2.infer({cell: pattern[cell] for cell in cells[:seen]}, trusting=trusting)
        found += [(belief.probabilities(c)[s], pattern[c] == s) for c, s in belief.guesses.items()]
    return found


def try_pattern(number: int, original: p2.Pattern, seeds: int) -> Trial:
    trial = Trial({name: [] for name in PLAYERS})
    for seed in range(seeds):
        dice = random.Random(f"{number} {seed}")
        pattern = shuffled(original, dice)
        random.seed(dice.random())
        for name in PLAYERS:
            game = p2.Round(pattern)
            with redirect_stdout(None):  # a sheet prints a caution after a run of failures
                getattr(p2.scientists, name)(sheet := game.join(name))
            trial.scores[name].append(game.reveal().scores[name])
            if name == "bayesian":
                asked = [c for record in sheet.history for c in getattr(record, "observations", ())]
                trial.observed.append(len(asked))
                trial.own += forecasts(pattern, asked)
                trial.trusting += forecasts(pattern, asked, trusting=True)
        trial.unchosen += forecasts(pattern, dice.sample(p2.CELLS, 24))
    return trial


def calibration_error(found: Forecasts) -> float:
    """Return the gap between confidence and hit rate, averaged over ten bins by their counts."""
    gaps = [0.0] * 10
    for chance, right in found:
        gaps[min(9, int(chance * 10))] += chance - right
    return sum(map(abs, gaps)) / len(found)


def report(label: str, trials: list[Trial]) -> None:
    """Print the scores. The margin is two standard errors, over patterns."""
    means = {name: [fmean(trial.scores[name]) for trial in trials] for name in PLAYERS}
    margin = 2 * stdev(means["bayesian"]) / len(trials) ** 0.5
    own = calibration_error([each for trial in trials for each in trial.own])
    unchosen = calibration_error([each for trial in trials for each in trial.unchosen])
    trusting = calibration_error([each for trial in trials for each in trial.trusting])
    print(
        f"{label} ({len(trials)}): bayesian {fmean(means['bayesian']):.2f} ± {margin:.2f}, "
        + ", ".join(f"{name} {fmean(means[name]):.1f}" for name in PLAYERS[1:])
        + f"; {fmean(n for trial in trials for n in trial.observed):.1f} queries"
        + f"; calibration error {own:.3f}, and {unchosen:.3f} after random queries"
        + f"; {trusting:.3f} when trusting",
        flush=True,
    )


def time_decisions() -> None:
    """Time each decision: a new belief, whether to hand in, and the next query with its reason."""
    ours, baseline = [], []
    for puzzle in CATALOGUE.values():
        seen: dict[str, p2.Symbol] = {}
        for _ in p2.CELLS:
            cached_forecast.cache_clear()
            start = time.perf_counter()
            belief = p2.infer(seen)
            done, cell = belief.should_hand_in, belief.best_query()
            ours.append((time.perf_counter() - start) * 1000)
            if done or not cell:
                break
            seen[cell] = puzzle.pattern[cell]
        start = time.perf_counter()
        p2.scientists.neighbour(p2.Round(puzzle).join("Baseline"))
        baseline.append((time.perf_counter() - start) * 1000)
    print(
        f"A decision: median {median(ours):.0f} ms, p95 {quantiles(ours, n=20)[-1]:.0f} ms: "
        f"{median(ours) / median(baseline):.0f} times the whole game of `neighbour`."
    )
    subprocess.run([sys.executable, "-c", FIRST_CALL], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("outside", nargs="*", type=Path)
    parser.add_argument("--random-grids", type=int, default=500)
    options = parser.parse_args()
    time_decisions()
    with ProcessPoolExecutor() as pool:

        def run(patterns: list[p2.Pattern], seeds: int = SEEDS) -> list[Trial]:
            numbers = range(len(patterns))
            return list(pool.map(try_pattern, numbers, patterns, [seeds] * len(patterns)))

        for path in options.outside:
            samples = read_samples(path)
            report(path.name, trials := run([each.pattern for each in samples]))
            report("  exact", [t for t, s in zip(trials, samples, strict=True) if not s.cropped])
        report(
            "Party patterns", trials := run([each.pattern for each in drawn_samples("party.txt")])
        )
        report("  guests not used in tuning", [t for n, t in enumerate(trials) if n // 6 % 2])
        report("The catalogue", run([each.pattern for each in CATALOGUE.values()]))
        dice = random.Random(0)
        noise = ["".join(dice.choices("o+:*", k=36)) for _ in range(options.random_grids)]
        report("Random grids", run([p2.Pattern.parse(text) for text in noise], seeds=1))


if __name__ == "__main__":
    main()
