"""The support table, and the questions that the command line answers from it."""

import json

import pytest
from markdown_it import MarkdownIt

from codegen import plan, render, support
from codegen.cli.support import show_support
from codegen.errors import UserError
from codegen.library import load_library

MINIMUM = {
    "name": "a weak device",
    "features": [],
    "limits": {
        "storage_buffers": 4,
        "storage_images": 4,
        "workgroup": 128,
        "shared_bytes": 16384,
        "buffer_bytes": 2**27,
        "image_2d": 4096,
        "image_3d": 256,
    },
}


@pytest.fixture(scope="module")
def library():
    return load_library()


@pytest.fixture
def ask(capsys, library, monkeypatch):
    monkeypatch.setattr("codegen.cli.support.load_library", lambda _: library)

    def answer(*ops, **options):
        show_support(list(ops), **options)
        printed = capsys.readouterr().out
        return json.loads(printed) if options.get("as_json") else printed

    return answer


@pytest.fixture
def weak_device(tmp_path):
    (tmp_path / "device.json").write_text(json.dumps(MINIMUM))
    return tmp_path / "device.json"


def page(library):
    return render.render(next(plan.support_files(library)))


def cells(text, op):
    """Those of the op's first row."""
    line = next(line for line in text.splitlines() if line.startswith(f"| `{op}`"))
    return [cell.strip() for cell in line.split("|")[2:-1]]


def test_the_table_has_a_short_row_for_each_op(library):
    text = page(library)
    assert all(len(cells(text, name)) == 8 for name in library.ops)
    assert max(map(len, text.splitlines())) <= 200
    assert cells(text, "aten.sum.dim_IntList") == [
        *("bool…int32", "int64", "int64", "same", "direct", "W H C", "narrowed", "4/1 ULP †")
    ]
    assert cells(text, "aten.eq.Tensor")[-1] in ("exact", "equal")


@pytest.mark.parametrize(
    ("op", "always", "sometimes"),
    [
        ("relu", ("int64",), ()),
        ("prod.default", ("int64",), ()),  # through the op that it is composed of
        ("avg_pool2d", ("int64",), ()),  # through its family's kernels
        ("div.Tensor_mode", (), ("int64",)),
        ("permute", (), ()),
    ],
)
def test_the_features_that_int64_needs(library, op, always, sometimes):
    (row,) = support.describe(library, library.match([op]))
    (found,) = (each for each in row.combinations if each.input == "int64")
    assert (found.features, found.some_calls_need) == (always, sometimes)


def test_a_specs_text_stays_text_wherever_its_lines_wrap(tmp_path):
    reason = " ".join(["- a + b # c 1. d <b>e</b> *f* | `g` [h](i) = >"] * 9)
    (tmp_path / "op.yaml").write_text(
        'schema: "my::op(Tensor self) -> Tensor"\nkernel: elementwise\ndtypes: [float32]\n'
        f"expr: self\nreference: self\nomits: {{float16: '{reason}'}}\n"
    )
    blocks = MarkdownIt().parse(page(load_library([tmp_path])))
    (note,) = (block for block in blocks if block.content.startswith("not float16: -"))
    assert {part.type for part in note.children} == {"text", "softbreak"}
    assert "".join(part.content or " " for part in note.children) == f"not float16: {reason}"


def test_which_ops_take_int8_in_textures(ask):
    lines = ask(dtype=["int8"], storage=["texture3d"]).splitlines()
    answers = {line.split()[0]: " ".join(line.split()[1:]) for line in lines}
    assert answers["aten.relu.default"] == "direct int8 → same"
    assert answers["aten.gather.default"] == "via buffers int8 → same"
    assert answers["aten._weight_int8pack_mm.default"].endswith("mat2 takes int8")
    assert "aten.gelu.default" not in answers
    assert "aten.gather.default" not in ask(dtype=["int8"], storage=["texture3d"], direct=True)
    assert "aten.gather.default" in ask(dtype=["int8"], storage=["buffer"], direct=True)


def test_families_and_other_names_for_dtypes_filter_the_json(ask):
    rows = ask(family=["sort"], dtype=["half"], as_json=True)["ops"]
    assert [row["name"] for row in rows] == ["aten.sort.default", "aten.topk.default"]
    assert [each["results"] for each in rows[0]["combinations"]] == [["float16", "int64"]]
    assert ask("gelu", dtype=["ints"]) == "No op matches\n"


@pytest.mark.parametrize(
    ("options", "hint"),
    [
        ({"dtype": ["in8"]}, "int8"),
        ({"storage": ["bufer"]}, "buffer"),
        ({"family": ["srt"]}, "sort"),
    ],
)
def test_a_mistyped_filter_gets_a_hint(ask, options, hint):
    with pytest.raises(UserError, match=f"did you mean '{hint}'"):
        ask(**options)


def test_eight_storage_buffers_serve_every_op(ask, tmp_path):
    device = MINIMUM | {"limits": MINIMUM["limits"] | {"storage_buffers": 8}}
    (tmp_path / "device.json").write_text(json.dumps(device))
    found = ask(device_file=tmp_path / "device.json", as_json=True)["obstacles"]
    assert "storage buffers" not in str(found)


def test_what_a_weak_device_cannot_run(ask, weak_device):
    found = ask(device_file=weak_device, as_json=True)["obstacles"]
    assert found["aten.native_layer_norm.default"] == [
        {
            "dtypes": ["float16", "bfloat16", "float32"],
            "storages": ["buffer"],
            "calls": "all",
            "reason": "needs 6 storage buffers in one kernel, but the limit is 4",
        }
    ]
    assert [(o["dtypes"], o["calls"]) for o in found["aten.relu.default"]] == [(["int64"], "all")]
    assert [o["calls"] for o in found["aten.div.Tensor_mode"]] == ["some"]
    assert {o["calls"] for o in found["aten._embedding_bag.default"]} == {"unknown"}
    assert "aten.permute.default" not in found

    text = ask("relu", "permute", "gather", device_file=weak_device)
    assert text.startswith("Device: a weak device\n")
    assert "int64 in any storage: needs the device feature int64\n    aten.relu.default" in text
    assert text.endswith("Of 3 ops, 1 run in full, 1 do not, and 1 may not\n")


@pytest.mark.parametrize("text", ["", "[]", '{"name": "x", "features": [], "limits": {}}'])
def test_a_file_that_describes_no_device_is_refused(ask, weak_device, text):
    weak_device.write_text(text)
    with pytest.raises(UserError, match="vkops_replay --describe"):
        ask(device_file=weak_device)
