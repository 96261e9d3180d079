import io
import os

import pytest

from puddlepath import InputError, TooLargeError
from puddlepath.files import read_stream, write_whole


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(OSError(28, "No space"), InputError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch, failure, raised):
    def fail(descriptor):
        raise failure

    file = tmp_path / "picture.svg"
    write_whole(file, b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(raised):
        write_whole(file, b"new")
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (b"old", [file])


def test_a_stream_past_the_limit_is_refused():
    with pytest.raises(TooLargeError):
        read_stream(io.BytesIO(b"." * 11), 10)
