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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp949"])
@pytest.mark.parametrize("word", ["문제", "과제", "출발", "1번", "지도", "A반", "집"])
def test_one_korean_word_among_symbols_is_read_as_written(word, encoding):
    text = f"{word}\n..#.\n.#..\n....\n"
    assert read_stream(io.BytesIO(text.encode(encoding)), 1000) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("text", ["café\n....", "4×3\n....", "4,\xa03,\xa0[[2,\xa02]]"])
def test_western_text_is_read_as_written(text, encoding):
    assert read_stream(io.BytesIO(text.encode(encoding)), 1000) == text
