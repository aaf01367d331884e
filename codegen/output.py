"""Brings a folder up to date with a plan. All of the generator's writing happens here."""

import fcntl
import hashlib
import json
import os
from collections.abc import Iterable
from pathlib import Path

from codegen import ROOT
from codegen.plan import Unit
from codegen.render import TEMPLATES, render

_MANIFEST = "manifest.json"


def _generator_digest() -> bytes:
    sources = sorted([*(ROOT / "codegen").glob("*.py"), *TEMPLATES.rglob("*.j2")])
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).digest()


def write_if_changed(path: Path, text: str) -> bool:
    data = text.encode()
    if path.is_file() and path.read_bytes() == data:
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.partial")
    partial.write_bytes(data)
    partial.replace(path)
    return True


def _remove(folder: Path, name: str) -> None:
    path = folder / name
    path.unlink(missing_ok=True)
    if path.parent.is_dir() and not any(path.parent.iterdir()):
        path.parent.rmdir()


def _stamp(folder: Path, names: Iterable[str]) -> dict[str, int]:
    """Modification times, by which a file that something else changed or deleted is noticed."""
    stamps = {}
    for name in names:
        try:
            stamps[name] = os.stat(f"{folder}/{name}").st_mtime_ns  # noqa: PTH116 - a Path is slow
        except FileNotFoundError:
            stamps[name] = -1
    return stamps


def update(folder: Path, units: Iterable[Unit]) -> int:
    """Returns how many files changed. Nothing is written until everything has rendered."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        return _update(folder, units)


def _update(folder: Path, units: Iterable[Unit]) -> int:
    manifest = folder / _MANIFEST
    before = json.loads(manifest.read_text()) if manifest.exists() else {}
    generator = _generator_digest()
    after = {}
    texts: dict[str, str] = {}
    rendered = []
    for unit in units:
        digest = hashlib.sha256(generator + repr(unit.inputs).encode()).hexdigest()
        known = before.get(unit.name)
        if known and known["digest"] == digest and known["files"] == _stamp(folder, known["files"]):
            after[unit.name] = known
            continue
        files = {file.path: render(file) for file in unit.files()}
        texts |= files
        rendered.append(unit.name)
        after[unit.name] = {"digest": digest, "files": files}

    changed = sum(write_if_changed(folder / name, text) for name, text in texts.items())
    for name in rendered:
        after[name]["files"] = _stamp(folder, after[name]["files"])
    # The committed table outlives a run that does not write it.
    before.pop("table", None)
    kept = {name for unit in after.values() for name in unit["files"]}
    stale = {name for unit in before.values() for name in unit["files"]} - kept
    for name in stale:
        _remove(folder, name)
    write_if_changed(manifest, json.dumps(after))
    return changed + len(stale)
