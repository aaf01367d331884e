"""Spares the tests work that a run of the command line does only once."""

import gc

import pytest

from codegen import library

# With PyTorch loaded, full collections are slow, and find little.
gc.set_threshold(200_000)


def _once_for_files_in(folder, load):
    loaded = {}

    def load_once(path, *others):
        if not path.is_relative_to(folder):
            return load(path, *others)
        if path not in loaded:
            loaded[path] = load(path, *others)
        return loaded[path]

    return load_once


@pytest.fixture(scope="session", autouse=True)
def _builtin_files_are_read_once():
    with pytest.MonkeyPatch.context() as patch:
        for name, folder in (("load_spec", library.SPECS), ("load_family", library.SHADERS)):
            patch.setattr(library, name, _once_for_files_in(folder, getattr(library, name)))
        yield
