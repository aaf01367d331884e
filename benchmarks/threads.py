"""Counts the processes that hang when twelve threads each make their first call at once.

./vkops exec python benchmarks/threads.py --help
"""

import multiprocessing
import os
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import Annotated, Any

# A process that has used CUDA cannot fork, and a cached pipeline is made too soon to meet others.
os.environ |= {"CUDA_VISIBLE_DEVICES": "", "__GL_SHADER_DISK_CACHE": "0", "OMP_NUM_THREADS": "1"}

import sweep
import typer

OPS = r"(mm|norm|softmax|add\.).*/large/float32$"


def call_at_once(jobs: list[sweep.Job], arguments: list[Any], shrink: int) -> None:
    sweep.copy_bytes_per_micro(2 * shrink)
    with ThreadPoolExecutor(len(jobs)) as pool:
        list(pool.map(sweep.run_once, jobs, arguments))


def main(
    processes: Annotated[int, typer.Option(help="How many to start, in turn.", min=1)] = 200,
    shrink: Annotated[int, typer.Option(help="Divide each size, for a small device.", min=1)] = 1,
    timeout: Annotated[float, typer.Option(help="Seconds until one counts as hung.")] = 20,
) -> None:
    jobs = list(islice(sweep.all_jobs(OPS, shrink), sweep.THREADS))
    work = (jobs, [sweep.materialize(job, "cpu") for job in jobs], shrink)
    failures = 0
    for _ in range(processes):
        child = multiprocessing.get_context("fork").Process(target=call_at_once, args=work)
        child.start()
        child.join(timeout)
        failures += child.exitcode != 0
        child.kill()
        child.join()
    print(f"{failures} of {processes} processes hung or failed")
    raise typer.Exit(min(failures, 1))


if __name__ == "__main__":
    typer.run(main)
