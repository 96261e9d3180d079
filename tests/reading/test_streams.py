"""A map that is counted as it is read gives what the usual reader does: a count, or its error."""

import io
import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puddlepath import MOD, InputError, count, parse
from puddlepath.counting.kernels import packing, wavefront
from puddlepath.files import read_stream
from puddlepath.reading import streams

FAULTS = ["", "", "?", " ", "\n", "\r", "..", "가", "x", "G", "\n# a comment\n", " // a note", None]


class Pipe(io.BytesIO):
    def seekable(self):
        return False


@pytest.fixture(autouse=True)
def small_pieces(monkeypatch):
    monkeypatch.setattr(streams, "HEAD_BYTES", 256)
    monkeypatch.setattr(packing, "PIECE_BYTES", 500)
    monkeypatch.setattr(packing, "BAND_BYTES", 1)
    monkeypatch.setattr(wavefront, "LONGEST_STAGE", 5)


def outcome(work):
    try:
        return work()
    except InputError as error:
        return str(error)


def streamed(stream, mod=MOD, threads=2):
    result = streams.count_or_hand_back(stream, mod, threads)
    if isinstance(result, streams.Counted):
        return result.routes
    return count(parse(read_stream(stream, 1 << 30, result)), mod=mod, method="rows")


def map_text(width, height, seed, has_header=True):
    pick = random.Random(seed)
    rows = ["".join(pick.choices(".#*", (40, 1, 1), k=width)) for _ in range(height)]
    rows[0] = "." + rows[0][1:]
    return "\n".join([f"{height} {width}"] * has_header + rows) + "\n"


@settings(max_examples=300)
@given(st.data(), st.sampled_from([1, 3, 63, 64, 65, 130]), st.sampled_from([2, 127, 128, 129, 256, 300]))  # fmt: skip
def test_streaming_agrees_with_the_usual_reader(tmp_path, data, width, height):
    text = map_text(width, height, data.draw(st.integers(0, 99)), data.draw(st.booleans()))
    text = text.replace("\n", data.draw(st.sampled_from(["\n", "\r\n"])))
    text = data.draw(st.sampled_from([text, text.rstrip(), text + "\n\n", "\ufeff" + text]))
    at = data.draw(st.integers(0, len(text)) | st.integers(len(text) - 3, len(text)))
    fault = data.draw(st.sampled_from(FAULTS))
    if fault != "":
        text = text[:at] + (fault or "") + text[at + data.draw(st.integers(0, 1)) :]
    mod, threads = data.draw(st.sampled_from([MOD, 7, 2**64])), data.draw(st.integers(1, 3))

    expected = outcome(lambda: count(parse(text), mod=mod, method="rows"))
    assert outcome(lambda: streamed(Pipe(text.encode()), mod, threads)) == expected
    (file := tmp_path / "map").write_bytes(text.encode())
    with file.open("rb") as stream:
        assert outcome(lambda: streamed(stream, mod, threads)) == expected


@pytest.mark.parametrize("save", [str, str.rstrip, lambda text: "\ufeff" + text.replace("\n", "\r\n")])  # fmt: skip
def test_a_map_as_editors_save_it_stays_on_the_fast_path(save):
    text = save(map_text(70, 300, seed=3))
    routes = count(parse(text), method="rows")
    assert streams.count_or_hand_back(Pipe(text.encode()), MOD, 2) == (routes, 70, 300)


@pytest.mark.parametrize(("row", "said"), [("..?" + "." * 67, "line 202: unknown character '?' in column 3"), ("." * 69, "line 202: row 201 is 69 wide")])  # fmt: skip
def test_past_the_usual_limit_a_fault_still_has_its_place(monkeypatch, row, said):
    monkeypatch.setattr(streams, "MAX_BYTES", 1000)
    lines = map_text(70, 300, seed=3).split("\n")
    assert isinstance(streamed(Pipe("\n".join(lines).encode())), int)
    lines[201] = row
    assert outcome(lambda: streamed(Pipe("\n".join(lines).encode()))).startswith(said)


@pytest.mark.slow
def test_the_command_streams_a_file_and_a_pipe_without_numba_or_numpy(tmp_path):
    text = map_text(2100, 2100, seed=5).encode()
    (file := tmp_path / "map.txt").write_bytes(text)
    code = "import sys, puddlepath.cli as cli; cli.main(sys.argv[1:]); print(*{'numba', 'numpy'} & set(sys.modules))"

    def run(name):
        command = [sys.executable, "-c", code, "count", name, "--mod", "998244353"]
        return subprocess.run(command, input=text, capture_output=True).stdout.decode().split()

    run("-")  # which fills the cache
    assert run(file) == run("-") == [str(count(parse(text.decode()), mod=998244353, method="rows"))]
