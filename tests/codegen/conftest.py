import pytest

from codegen.library import load_library


@pytest.fixture
def specs(tmp_path):
    """Writes specs into a folder with an awkward name, and loads them as a user's."""
    folder = tmp_path / "my spécs"
    folder.mkdir()

    def load(**texts):
        for name, text in texts.items():
            path = folder / f"{name}.yaml"
            if text is None:
                path.unlink()
            else:
                path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_library([folder])

    load.folder = folder
    return load
