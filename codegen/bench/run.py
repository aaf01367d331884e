"""A run of the benchmarks, as Google Benchmark's JSON holds it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from codegen.errors import UserError


@dataclass(frozen=True)
class Row:
    name: str  # op/case/dtype/placement
    micros: float
    bytes: float
    flops: float
    round_trip_micros: float | None
    cuda_micros: float | None

    @property
    def gigabytes_per_second(self) -> float:
        return self.bytes / self.micros / 1e3


@dataclass(frozen=True)
class Run:
    device: str
    copy: Row
    rows: list[Row]
    skipped: dict[str, str]  # name to reason
    wrong: dict[str, str]


def name_of(entry: dict[str, Any]) -> str:
    return str(entry["name"]).rpartition("/iterations")[0]


def parse(report: dict[str, Any]) -> Run:
    entries = report["benchmarks"]
    copy, *rows = (
        Row(
            name_of(entry),
            float(entry["real_time"]),
            float(entry["bytes"]),
            float(entry["flops"]),
            entry.get("round_trip_us"),
            entry.get("cuda_us"),
        )
        for entry in entries
        if "bytes" in entry
    )
    skipped, wrong = (
        {name_of(entry): entry[key] for entry in entries if key in entry}
        for key in ("skip_message", "error_message")
    )
    return Run(report["context"]["device"], copy, rows, skipped, wrong)


def load(path: Path) -> Run:
    try:
        return parse(json.loads(path.read_bytes()))
    except (ValueError, KeyError, TypeError) as error:
        raise UserError(f"{path} is not a file from `bench --save`: {error!r}") from None
