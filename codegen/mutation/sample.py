"""Chooses which mutants to judge: evenly over families, and the same ones for the same seed."""

import random
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, zip_longest

from codegen.mutation.judge import Verdict
from codegen.mutation.mutants import Mutant


def _queue(mutants: Sequence[Mutant], seed: str) -> deque[Mutant]:
    """Formulas and kernels take turns, since either can have far more mutants than the other."""
    shuffled = random.Random(seed).sample(mutants, len(mutants))
    formulas = [mutant for mutant in shuffled if mutant.is_formula]
    kernels = [mutant for mutant in shuffled if not mutant.is_formula]
    return deque(filter(None, chain(*zip_longest(formulas, kernels))))


def judge_sample(
    mutants: Sequence[Mutant],
    count: int,
    seed: int,
    judge_all: Callable[[list[Mutant]], Iterable[Verdict]],
) -> Iterator[Verdict]:
    """Goes on until `count` mutants were killed or survived, or none is left."""
    queues = {
        family: _queue([mutant for mutant in mutants if mutant.family == family], f"{seed}{family}")
        for family in sorted({mutant.family for mutant in mutants})
    }
    counted: Counter[str] = Counter()
    while counted.total() < count and any(queues.values()):
        batch = []
        while counted.total() < count and any(queues.values()):
            family = min((name for name in queues if queues[name]), key=counted.__getitem__)
            counted[family] += 1
            batch.append(queues[family].popleft())
        for verdict in judge_all(batch):
            counted[verdict.mutant.family] -= not verdict.fate.counts
            yield verdict
