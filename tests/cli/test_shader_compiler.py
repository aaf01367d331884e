"""The shader compiler's cache never serves a stale module."""

import subprocess

import pytest

from codegen.cli.build import Build

SOURCE = """#version 450
#extension GL_GOOGLE_include_directive : require
#include "outer.glsl"
void main() { result = VALUE; }
"""


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "outer.glsl").write_text(
        '#include "inner.glsl"\nlayout(binding = 0) buffer B { int result; };\n'
    )

    def compile_with(cache, names="a", **files):
        for name, text in files.items():
            (tmp_path / name.replace("_", ".")).write_text(text)
        (tmp_path / "list").write_text(names)
        arguments = [tmp_path / "list", tmp_path, tmp_path, tmp_path / cache, tmp_path / "pack"]
        subprocess.run([Build().folder / "bin/vkops_compile_shaders", *arguments], check=True)
        return (tmp_path / "pack").read_bytes()

    return compile_with


def test_an_edit_to_a_nested_include_equals_a_clean_build(pack, tmp_path):
    first = pack("cache", a_comp=SOURCE, inner_glsl="#define VALUE 1\n")
    second = pack("cache", inner_glsl="#define VALUE 2\n")
    assert first != second == pack("clean")
    assert "inner.glsl" in (tmp_path / "pack.d").read_text()


def test_identical_modules_are_stored_once(pack):
    one = pack("cache", a_comp=SOURCE, inner_glsl="#define VALUE 1\n")
    both = pack("cache", "a b", b_comp=SOURCE + "// the same\n")
    assert len(both) - len(one) == 20  # an entry and a name
