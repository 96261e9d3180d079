"""What a writer takes from `explain`: stages, bare tables, Markdown and animations."""

import io
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from naive import need_font
from PIL import Image, ImageChops, ImageSequence

from puddlepath import Grid, ToolchainError, draw, explain
from puddlepath.drawing.pictures import animation, png

SAMPLE = "explain", 4, 3, "2,2"


def table_at(cli, stage):
    return json.loads(cli(*SAMPLE, "--step", stage, "--json").out)["table"]


def test_stages(cli):
    assert table_at(cli, "puddles") == [[None] * 4] * 3
    assert table_at(cli, "borders") == [["1"] * 4, ["1", None, None, None], ["1", None, None, None]]
    for back, step in (-1, 13), (-3, 11), (-14, 0):
        assert cli(*SAMPLE, "--step", back).out == cli(*SAMPLE, "--step", step).out


def test_only_the_puddles_means_no_padding(cli):
    rows = cli(*SAMPLE, "--step", "puddles", "--bare").out.splitlines()[2:]
    assert ["".join(row.split()) for row in rows] == ["1│H...", "2│.~~..", "3│...S"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("4 3 --step -15", "out of range"),
        ("4 3 --step last", "a number, puddles or borders"),
        ("4 3 --step borders --method bfs", "only border-first"),
        ("4 3 --bare -o a.html", "--bare"),
        ("4 3 --compare --code java", "--code"),
        ("--code java -o Solution.java", "> FILE"),
        ("--code java --step 3", "--step"),
        ("--code rust", "javascript"),
        ("--code java -o a.html", "GRID is missing"),
        ("", "GRID is missing"),
    ],
)
def test_bad_flags_are_named(cli, words, said):
    run = cli("explain", *words.split())
    assert (run.status, run.out) == (2, "") and said in run.err
    assert list(Path().iterdir()) == []


def test_a_bare_picture_has_no_words(cli):
    cli(*SAMPLE, "--bare", "-o", "a.svg")
    texts = [node.text for node in ElementTree.parse("a.svg").findall(".//{*}text")]
    assert [text for text in texts if not text.isdigit()] == ["y \\ x"]


def test_markdown(cli):
    cli(*SAMPLE, "--method", "bfs", "--bare", "-o", "a.md")
    table, _seal = Path("a.md").read_text("utf-8").split("\n<!--")
    assert table.splitlines() == [
        "| y \\ x | 1 | 2 | 3 | 4 |",
        "| :-: | :-: | :-: | :-: | :-: |",
        "| **1** | 🏠 1 | 1 | 1 | 1 |",
        "| **2** | 1 | 💧 | 1 | 2 |",
        "| **3** | 1 | 1 | 2 | 🏫 4 |",
    ]
    cli(*SAMPLE, "--method", "bfs", "--lang", "ko", "-o", "a.md")
    post = Path("a.md").read_text("utf-8")
    assert f"\n\n{table}\n" in post and "답: 4\n\n<!--" in post


def test_an_animation_has_a_frame_for_each_step_and_the_table_stays_put(cli):
    need_font("ab")
    assert cli(*SAMPLE, "-o", "a.gif").status == 0
    assert Path("a.gif").stat().st_size < 500_000
    frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open("a.gif"))]
    assert len(frames) == 14
    changes = [ImageChops.difference(frames[0], frame).getbbox() for frame in frames[1:]]
    assert min(top for _, top, _, _ in changes) > frames[0].height / 4  # not the title or the axis
    assert frames[0].getpixel((0, 0)) == frames[0].getpixel((-1, -1)) == (255, 255, 255)


@pytest.mark.parametrize(
    ("grid", "steps", "said"),
    [("4 3", [0, 4, 8, 13], "at most 4 frames"), ("1 50", [0, 1, 51], "first 1 and the last 1 of")],
)
def test_a_long_animation_is_thinned_and_says_so(cli, monkeypatch, grid, steps, said):
    drawn = []
    monkeypatch.setattr(animation, "MAX_FRAMES", 4)
    monkeypatch.setattr(animation, "END_STEPS", 1)
    monkeypatch.setattr(animation, "frames_of", lambda drawings, lang: drawn.extend(drawings))
    monkeypatch.setattr(animation, "_gif", lambda frames: b"")
    assert said in cli("explain", *grid.split(), "-o", "a.gif").err
    assert [int(re.search(r"Step (\d+) of", drawing)[1]) for drawing in drawn] == steps


@pytest.mark.parametrize(
    "flags", ["", "--bare", "--method brute-force", "--method memo --lang ko", "--method bfs"]
)
def test_a_frame_made_of_patches_is_the_picture_drawn_whole(cli, monkeypatch, flags):
    need_font("가나")
    seen, frames_of = [], animation.frames_of

    def watched(drawings, lang):
        frames = frames_of(drawings, lang)
        seen.extend(zip(drawings, frames, strict=True))
        return frames

    monkeypatch.setattr(animation, "frames_of", watched)
    monkeypatch.setattr(
        animation, "ZOOM", 1
    )  # at 1.5, a whole picture is stretched to whole pixels
    assert cli("explain", 3, 3, "2,2", "-o", "a.gif", *flags.split()).status == 0
    assert len(seen) > 5
    for drawing, frame in seen[::-3]:
        whole = Image.open(io.BytesIO(png.render(drawing, animation.ZOOM)))
        paper = Image.new("RGB", frame.size, "white")
        paper.paste(whole, mask=whole.convert("RGBA"))
        wanted = paper.quantize(palette=frame, dither=Image.Dither.NONE).convert("L")
        _, worst = ImageChops.difference(wanted, frame.convert("L")).getextrema()
        assert worst < 80  # a soft edge may fall to the next shade


def test_a_tiny_comparison_shows_where_the_memo_wins(cli):
    out = " ".join(cli(*SAMPLE, "--compare").out.split())
    assert "dry 10×10 grid, brute force makes 184,755 calls and the memo 181." in out
    assert "dry" not in cli("explain", 12, 9, "--compare").out
    assert "16번 호출" in cli(*SAMPLE, "--compare", "--lang", "ko").out


def test_a_finished_table_of_no_routes_says_why(cli):
    assert "cut school off" in cli("explain", 1, 8, "1,4").out


def test_a_trace_shows_itself_in_a_notebook():
    trace = explain(Grid(4, 3, [(2, 2)]))
    assert trace._repr_svg_() == draw(trace)._repr_svg_()


@pytest.mark.parametrize(
    ("platform", "apt", "advice"),
    [
        ("linux", "/usr/bin/apt", "apt install fonts-noto-cjk"),
        ("linux", None, "install the font Noto Sans KR"),
        ("darwin", "/usr/bin/apt", "install the font Noto Sans KR"),
        ("win32", None, "install the font Noto Sans KR"),
    ],
)
def test_the_font_hint_fits_the_system(monkeypatch, platform, apt, advice):
    monkeypatch.setattr(png, "has_font", lambda letters: False)
    monkeypatch.setattr(png.sys, "platform", platform)
    monkeypatch.setattr(png.shutil, "which", lambda name: apt)
    with pytest.raises(ToolchainError, match=advice):
        png.render("<svg>집</svg>")
