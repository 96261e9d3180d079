import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from naive import grids, need_font
from PIL import Image
from rich.cells import cell_len

from puddlepath import Grid, InputError, Routes, TooLargeError, ToolchainError, draw, explain
from puddlepath.drawing import shades, traces
from puddlepath.drawing.pictures import png
from puddlepath.drawing.text import terminal
from puddlepath.lesson import METHODS

SAMPLE = Grid(4, 3, [(2, 2)])


def texts(drawn):
    return [
        node.text
        for node in ElementTree.fromstring(drawn._repr_svg_()).iter()
        if node.tag.endswith("}text")
    ]


def test_a_step_in_the_terminal_needs_no_colour(cli):
    out = cli("explain", 4, 3, "2,2", "--step", 11).out
    assert "  2 │   0    1   ~~   (1)   2\n  3 │   0    1   (1)  [2]   S\n" in out
    assert "Step 11 of 13: (3, 3) = up 1 + left 1 = 2." in out


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize(
    "words",
    ["explain 20 100", "explain 40 40 --method memo --step 3000", "explain 100 100 --compare", "explain 60 1 --method brute-force",
     "heatmap 16 16", "heatmap 120 100 2,1", "heatmap 1 500", "heatmap 3 3 1,1", "cases"],
)  # fmt: skip
def test_views_fit_80_columns(cli, words, lang):
    run = cli(*words.split(), "--lang", lang)
    assert run.status == 0 and "\x1b" not in run.out
    assert 20 < max(map(cell_len, run.out.splitlines())) <= 80


@pytest.mark.parametrize("flags", ["", "--json", "-o a.svg", "-o a.html", "-o a.gif", "-o a.md"])
def test_a_step_past_the_end_is_refused_in_every_view(cli, flags):
    assert cli("explain", 4, 3, "--step", 14, *flags.split())[:2] == (2, "")
    assert list(Path().iterdir()) == []


def test_a_wide_grid_shows_its_corners_and_says_so(cli):
    out = cli("explain", 100, 100).out
    assert "H 1" in out and "S 690285631" in out and "columns are left out" in " ".join(out.split())


def numbers_in_picture(drawn, first):
    """Read each cell's number from where it stands. `first` is the first column and row."""
    board = ElementTree.fromstring(drawn._repr_svg_()).find("{*}g")
    width, height = (float(board.find("{*}rect").get(side)) for side in ("width", "height"))
    found = {}
    for node in board.findall("{*}text"):
        x, y = float(node.get("x")), float(node.get("y"))
        if x > 0 and y > 0 and node.text.isdigit():  # the axes lie above and to the left
            found[first + int(x // width), first + int(y // height)] = int(node.text)
    return found


def numbers_in_terminal(text):
    """Read each cell's number from the first table, by the heading that it ends under."""
    table = text[text.index("y\\x") :].split("\n\n")[0]
    heading, _, *rows = table.splitlines()
    columns = {match.end(): int(match[0]) for match in re.finditer(r"\d+", heading)}
    found = {}
    for row in rows:
        label, *cells = re.finditer(r"\d+", row)
        found |= {(columns[cell.end()], int(label[0])): int(cell[0]) for cell in cells}
    return found


@given(grids(side=5), st.sampled_from(list(METHODS)), st.sampled_from(["en", "ko"]), st.data())
def test_any_step_shows_each_value_in_its_own_cell(grid, method, lang, data):
    trace = explain(grid, method=method)
    step = data.draw(st.integers(0, len(trace.steps)))
    values = {(s.x, s.y): s.value for s in trace.steps[:step] if s.value is not None}
    if padded := method == "bottom-up":
        values |= {(x, 0): int(x == 1) for x in range(grid.width + 1)}
        values |= {(0, y): 0 for y in range(grid.height + 1)}
    assert numbers_in_picture(draw(trace, step=step, lang=lang), 0 if padded else 1) == values
    shown = terminal.render(traces.table_scene(trace, step, lang), 80).plain
    assert numbers_in_terminal(shown) == values


def test_a_wall_shows_in_a_pooled_heat_map(cli):
    rows = cli("heatmap", 60, 6, "30,1", "30,2", "30,3", "30,5", "30,6").out.splitlines()[3:9]
    assert ["~" in row for row in rows] == [True, True, True, False, True, True]


def test_a_flooded_home_shows_in_a_heat_map(cli):
    assert "│ H ~~" in cli("heatmap", 4, 3, "1,1").out
    assert "│H~" in cli("heatmap", 60, 3, "1,1").out


def test_a_small_heat_map_with_no_route_is_still_a_table(cli):
    rows = cli("heatmap", 4, 3, "4,2", "3,3").out.splitlines()
    assert rows[2].split() == ["y\\x", "│", "1", "2", "3", "4"]
    assert rows[6].split() == ["3", "│", "-", "-", "~~", "S", "-"]


def test_heat_map_labels_and_marks():
    labels = texts(draw(Routes(Grid(3, 3, [(3, 1), (1, 3), (3, 2)]))))
    assert labels.count("50%") == 2 + 1 and "on every route" in labels  # one is on the scale


@pytest.mark.parametrize(
    ("depth", "text"),
    [
        (0, ">99%"),
        (0.30103, "50%"),
        (2.5, "0.3%"),
        (7, "1e-5%"),
        (4.7, "0.002%"),
        (599.01, "1e-597%"),
    ],
)
def test_shares(depth, text):
    assert shades.share(depth) == text


def test_routes_are_drawn_turn_by_turn():
    points = re.findall(
        r'<polyline points="(.*?)"', draw(SAMPLE, routes=["DDRRR", "RRDRD"])._repr_svg_()
    )
    assert [len(line.split()) for line in points] == [3, 5]


@pytest.mark.parametrize(
    "words",
    [
        "explain 4 3 2,2 --lang ko",
        "routes 90 90 --sample 3",
        "heatmap 2500 3",
        "heatmap 120 90 5,5",
        "routes 1 1",
    ],
)
def test_png_and_svg_are_one_drawing(cli, words):
    need_font("가나" if "ko" in words else "ab")
    assert [cli(*words.split(), "-o", name).status for name in ("a.svg", "a.PNG")] == [0, 0]
    root, image = ElementTree.parse("a.svg").getroot(), Image.open("a.PNG")
    assert image.size == (2 * int(root.get("width")), 2 * int(root.get("height")))
    assert len(image.getcolors(1 << 20)) > 50


def test_a_png_is_refused_rather_than_written_without_its_text(tmp_path, monkeypatch):
    assert not png.has_font("\U0010fff0\U0010fff1")
    monkeypatch.setattr(png, "has_font", lambda letters: False)
    with pytest.raises(ToolchainError, match="font"):
        draw(SAMPLE).save(tmp_path / "a.png")


@pytest.mark.parametrize(
    ("subject", "settings", "error"),
    [
        (SAMPLE, {"step": 1}, InputError),
        (SAMPLE, {"routes": ["<b>"]}, InputError),
        (SAMPLE, {"lang": "fr"}, InputError),
        ("4 3", {}, InputError),
        (explain(SAMPLE), {"step": 14}, InputError),
        (Grid(50, 50), {"routes": Routes(Grid(50, 50))}, TooLargeError),
        (Grid(10**9, 1), {}, TooLargeError),
    ],
)
def test_bad_requests(subject, settings, error):
    with pytest.raises(error):
        draw(subject, **settings)


@pytest.mark.parametrize("name", ["a.jpg", "missing/a.svg", "folder.svg"])
def test_bad_output_files(cli, name):
    Path("folder.svg").mkdir()
    run = cli("explain", 4, 3, "-o", name)
    assert run.status == 2 and name in run.err
    assert [path.name for path in Path().iterdir()] == ["folder.svg"]
