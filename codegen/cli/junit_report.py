"""Shows results as JUnit XML."""

import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from xml.etree import ElementTree

from codegen.cli.results import Results, TestResult

_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")


def write(path: Path, results: Results, gaps: Sequence[str]) -> None:
    proof = [TestResult("support_table.proven", "\n".join(gaps))] if gaps else []
    root = ElementTree.Element("testsuites", name=results.device)
    for group, members in groupby([*results.tests, *proof], lambda test: test.group):
        tests = list(members)
        suite = ElementTree.SubElement(
            root,
            "testsuite",
            name=group,
            tests=str(len(tests)),
            failures=str(sum(bool(test.failure) for test in tests)),
            skipped=str(sum(test.is_skipped for test in tests)),
        )
        for test in tests:
            case = ElementTree.SubElement(
                suite, "testcase", classname=group, name=test.short_name, time=f"{test.seconds:.3f}"
            )
            if text := _NOT_XML.sub("?", test.failure):
                ElementTree.SubElement(case, "failure", message=text.splitlines()[0]).text = text
            elif test.is_skipped:
                ElementTree.SubElement(case, "skipped", message="; ".join(test.beyond_device))
    ElementTree.ElementTree(root).write(path, encoding="utf-8", xml_declaration=True)
