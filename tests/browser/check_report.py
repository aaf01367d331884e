"""The HTML report in a real browser. It needs Chromium, so only .ci/browser runs it."""

import re
import subprocess

import pytest
from chromium import Chromium

from codegen import ROOT
from codegen.cli import html_report, proof, results
from codegen.library import load_library

MARKUP = '</script><img src="missing.png" onerror="document.title=1"><!-- &amp; {{ 1 }}'
ROWS = "#matrix tbody th"

# The last of every four elements is wrong, as if one lane of a texel were.
SPEC = f"""\
schema: "aten::softshrink(Tensor self, Scalar lambd=0.5) -> Tensor"
kernel: elementwise
dtypes: [float32]
expr: "element % 4u == 3u ? 1e9 : abs(self) <= lambd ? 0.0 : self - sign(self) * lambd"
omits: {{float16: '{MARKUP}'}}
cases:
  - args: [{{shape: [2, 5, 8]}}]
"""


@pytest.fixture(scope="module")
def chromium(tmp_path_factory):
    browser = Chromium(tmp_path_factory.mktemp("profile"))
    yield browser
    browser.close()


@pytest.fixture
def browser(chromium):
    """Every page must work without an error, and ask for nothing but itself."""
    yield chromium
    assert chromium.seen("Runtime.exceptionThrown") == []
    assert [
        log for log in chromium.seen("Log.entryAdded") if log["entry"]["level"] == "error"
    ] == []
    assert len(chromium.seen("Network.requestWillBeSent")) == 1


@pytest.fixture(scope="module")
def real_page(tmp_path_factory):
    """From two shards of a real run."""
    folder = tmp_path_factory.mktemp("real")
    (folder / "softshrink.yaml").write_text(SPEC)
    check = [ROOT / "vkops", "check", "softshrink", "exp", "relu", "--specs", folder]
    for shard, only in (("a", "spec"), ("b", "float32_buffer")):
        subprocess.run([*check, f"--only={only}", f"--save={folder / shard}"], check=False)
    merge = [f"--merge={folder / shard}" for shard in "ab"]
    subprocess.run([*check, *merge, f"--report={folder / 'page.html'}"], check=False)
    return folder / "page.html"


@pytest.fixture(scope="module")
def library():
    return load_library()


@pytest.fixture(scope="module")
def full_page(library, tmp_path_factory):
    """Invented results for every test: int8 fails in 3-D textures, and int64 is skipped."""

    def invent(name):
        if ".int8_texture3d" in name:
            return results.TestResult(name, failure=f"{name}\n{MARKUP}")
        if ".int64_" in name:
            return results.TestResult(name, beyond_device={MARKUP: 3})
        worst = {"error": 3 if "_tanh_" in name else 1, "allowed": 4, "in_ulps": True}
        return results.TestResult(name, agreed=2, worst=worst if ".float32_" in name else None)

    ops = list(library.ops.values())
    found = results.Results(MARKUP, [], list(map(invent, proof.test_names(ops))))
    page = tmp_path_factory.mktemp("full") / "page.html"
    html_report.write(page, library, ops, found, [MARKUP])
    return page


def taking(library, dtype):
    return [op.name for op in library.ops.values() if dtype in (r.input for r in op.signatures)]


def test_a_real_run_shows_its_verdict_and_the_worst_error_of_ops_that_pass(browser, real_page):
    browser.open(real_page)
    browser.screenshot(real_page.with_name("page.png"))
    assert browser.each("#verdict") == ["failed"]
    assert browser.each(ROWS) == [
        "aten.exp.default",
        "aten.relu.default",
        "aten.softshrink.default",
    ]
    assert browser.each("td[title^='float32 in buffer']") == ["✓", "✓", "✕"]
    assert browser.each("td[title^='float32 in texture2d']") == ["·"] * 3
    exp, relu, _ = browser.each("td.error")
    share, error = map(float, re.fullmatch(r"(.+)% \((.+) of 4 ULP\)", exp).groups())
    assert 0 < share <= 100
    assert share == pytest.approx(100 * error / 4, 0.02)
    assert relu == "none"


def test_a_failures_map_is_red_where_the_elements_are_wrong(browser, real_page):
    browser.open(real_page)
    browser.click("#failures details:last-child summary")
    browser.screenshot(real_page.with_name("map.png"))
    opened = "#failures details:last-child"
    assert "20 of 80 elements differ" in browser.each(f"{opened} pre")[0]
    is_red = "e.getContext('2d').getImageData((x + 0.5) * e.width / 8, e.height - 8, 1, 1).data[0]"
    grid, *dims = browser.each(f"{opened} canvas", f"[...Array(8).keys()].map(x => {is_red} > 190)")
    assert grid == dims[2] == [False, False, False, True] * 2


def test_text_from_a_spec_stays_text(browser, real_page):
    browser.open(real_page)
    browser.click("#matrix tbody tr:last-child button")
    browser.screenshot(real_page.with_name("detail.png"))
    assert f"float16: {MARKUP}" in browser.each("#detail[open] td")
    assert browser.each("img") == []


def test_text_from_a_device_or_a_failure_stays_text(browser, full_page):
    browser.open(full_page)
    browser.click("td.skipped")
    for place in ("#device", "#problems pre", "#failures pre", "#detail > div"):
        assert MARKUP in browser.each(place)[0]
    assert browser.each("img") == []


def test_the_whole_library_fits_and_failures_come_a_page_at_a_time(browser, full_page, library):
    browser.open(full_page)
    browser.screenshot(full_page.with_name("page.png"))
    assert browser.each(ROWS) == list(library.ops)
    assert browser.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert browser.each("#failures h2") == [f"{3 * len(taking(library, 'int8'))} failed tests"]
    assert len(browser.each("#failures details")) == 50
    browser.click("#failures > button")
    assert len(browser.each("#failures details")) == 100
    browser.evaluate("scrollTo(0, 2000)")
    browser.screenshot(full_page.with_name("matrix.png"))


def test_filters_narrow_the_matrix_and_the_failures(browser, full_page, library):
    browser.open(full_page)
    browser.choose("dtype", "int8")
    browser.choose("storage", "texture3d")
    assert browser.each(ROWS) == taking(library, "int8")
    assert set(browser.each("#matrix td[title]")) == {"✕"}
    browser.choose("storage", "buffer")
    assert set(browser.each("#matrix td[title]")) == {"✓"}
    assert browser.each("#failures", "e.hidden") == [True]
    browser.choose("status", "failed")
    assert browser.each(ROWS) == []

    browser.choose("storage", "")
    browser.choose("family", "sort")
    assert browser.each(ROWS) == ["aten.sort.default", "aten.topk.default"]
    browser.click("[name=op]")
    browser.call("Input.insertText", text="TOP")
    assert browser.each(ROWS) == ["aten.topk.default"]
    assert browser.each("#failures h2") == ["3 failed tests"]


def test_ops_sort_by_their_worst_error_which_leads_to_its_test(browser, full_page):
    browser.open(full_page)
    browser.choose("order", "error")
    assert browser.each(ROWS)[0] == "aten.tanh.default"
    assert browser.each("td.error")[:2] == ["75% (3 of 4 ULP)", "25% (1 of 4 ULP)"]
    browser.click("td.error")
    assert "float32_buffer" in browser.each("#detail[open] td")
    browser.click("#detail button")
    assert browser.each("#detail[open]") == []
