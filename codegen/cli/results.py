"""What a run of the suites found, as it is saved and merged."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from codegen.errors import UserError


@dataclass(frozen=True)
class TestResult:
    name: str  # GoogleTest's: the op's identifier, a dot, and the test
    failure: str = ""
    seconds: float = 0
    agreed: int = 0
    refused: int = 0
    outside_table: int = 0
    beyond_device: dict[str, int] = field(default_factory=dict)
    notices: dict[str, int] = field(default_factory=dict)
    variants: list[str] = field(default_factory=list)
    # These two pass from the harness to the HTML report as they are.
    worst: dict[str, object] | None = None  # tests/harness/portable/compare.h
    map: dict[str, object] | None = None  # tests/harness/portable/error_map.h

    @property
    def group(self) -> str:
        return self.name.partition(".")[0]

    @property
    def short_name(self) -> str:
        return self.name.partition(".")[2]

    @property
    def is_skipped(self) -> bool:
        return not self.failure and not self.agreed and bool(self.beyond_device)


@dataclass
class Results:
    device: str = ""
    features: list[str] = field(default_factory=list)
    tests: list[TestResult] = field(default_factory=list)

    def has_passed(self, gaps: Sequence[str]) -> bool:
        """A run of nothing has not."""
        has_failed = gaps or any(test.failure for test in self.tests)
        return not has_failed and not all(test.is_skipped for test in self.tests)

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self)))


def merge(paths: Sequence[Path]) -> Results:
    merged = Results()
    for path in paths:
        try:
            saved = json.loads(path.read_text())
            shard = Results(
                saved["device"], saved["features"], [TestResult(**test) for test in saved["tests"]]
            )
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise UserError(f"{path} is not a file from `check --save`: {error}") from None
        if shard.tests and merged.tests and shard.features != merged.features:
            raise UserError(
                f"{path} is from a device with other features than the shards before it"
            )
        if shard.tests:
            merged = Results(shard.device, shard.features, merged.tests + shard.tests)
    return merged
