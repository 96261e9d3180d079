import json
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from naive import as_mask, grids

from puddlepath import Grid, InputError, PuddlepathError, TooLargeError, parse
from puddlepath.reading.numbers import read_number

SAMPLE = Grid(4, 3, [(3, 2)])  # the puddle is off the diagonal, so that a swap shows
DIGITS = [[0, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 0]]

SPELLINGS = [
    "4, 3, [[3, 2]]",
    "4 3 3,2",
    "4 3 (3, 2)",
    "4\n3\n[[3,2]]",
    "(4, 3, [(3, 2)])",
    "[4, 3, [[3, 2]]]",
    "solution(4, 3, [[3, 2]])",
    "print(solution(m=4, n=3, puddles=[[3, 2]]))",
    "System.out.println(new Solution().solution(4, 3, new int[][]{{3, 2}}));",
    "4, 3, new int[][] {new int[]{3, 2},}",
    "m = 4, n = 3, puddles = [[3, 2]]",
    "puddles = [[3, 2]]\nN = 3\nM = 4",
    json.dumps({"m": 4, "n": 3, "puddles": [[3, 2]]}, indent=2),
    "입출력 예\nm\tn\tpuddles\treturn\n4\t3\t[[3, 2]]\t4",
    "| m | n | puddles | return |\n|---|---|---|---|\n| 4 | 3 | [[3, 2]] | 4 |",
    'm,n,puddles,return\n4,3,"[[3, 2]]",4',
    "입력값 〉\t4, 3, [[3, 2]]\n기댓값 〉\t4",
    "note\tpuddles\tn\tm\treturn\nmy case\t[[3, 2]]\t3\t4\t4.0",
    '{"m": "4", "n": "3", "puddles": [["3", "2"]]}',
    "print(solution(4, 3, [[3, 2]]))  # 4",
    "array([[0, 0, 0, 0],\n [0, 0, 1, 0],\n [0, 0, 0, 0]], dtype=uint8)",
    "FALSE,FALSE,FALSE,FALSE\n0,0,TRUE,0\n0,0,0,0",
    "４，３，[[３，２]]",
    "```text\n0 0 0 0\n0 0 1E+00 0\n0 0 0 0\n```",
    "....\n..#.\n....",
    "3 4\n....\n..*.\n....",
    "My map, take 2\n\n....\n..X.\n....",
    ". . . .\n. . x .\n. . . .",
    "[[0,0,0,0],[0,0,1,0],[0,0,0,0]]",
    "Input: obstacleGrid = [[0,0,0,0],\n[0,0,1,0],[0,0,0,0]]\nOutput: 4\nExplanation: four ways",
    "[[0 0 0 0]\n [0 0 1 0]\n [0 0 0 0]]",
    "3 4\n0 0 0 0\n0 0 1 0\n0 0 0 0",
    "sep=;\n0;0;0;0;\n0;0;1;0;\n0;0;0;0;\n;;;;",
    '"0","0","0","0"\n"0","0","1","0"\n"0","0","0","0"',
    "0.0\t0.0\t0.0\t0.0\n0.0\t0.0\t1.0\t0.0\n0.0\t0.0\t0.0\t0.0",
    "3 4 1\n2 3",
    "3,4,1\n2,3,",
    "3 4 1  # rows, columns, puddles\n# the puddle:\n2 3 // here",
    "m = 4 # 가로\nn = 3 # 세로\npuddles = [[3, 2]] # x, y",
    "int m = 4; // width\nint n = 3;\nint[][] puddles = {\n  {3, 2}, // the only one\n};",
    "solution(\n    4,  # m\n    3,  # n\n    [[3, 2]],  # puddles\n)",
    "# puddles = [[1, 2]]\nm = 4\nn = 3\npuddles = [[3, 2]]",
    "테스트 1\n입력값 〉\t4, 3, [[3, 2]]\n기댓값 〉\t4\n실행 결과 〉\t실행한 결괏값 0이 기댓값 4과 다릅니다.\n출력 〉\t[1, 1]",
    "0 0 0 0  # home is on the left\n0 0 1 0\n0 0 0 0",
    "....  # home is on the left\n..#. // wet\n....",
    "| 0 | 0 | 0 | 0 |\n|---|---|---|---|\n| 0 | 0 | 1 | 0 |\n| 0 | 0 | 0 | 0 |",
    "| | | | |\n|:-:|:-:|:-:|:-:|\n|.|.|.|.|\n|.|.|#|.|\n|.|.|.|.|",
    "### Test 1 of 3, 2024-01-05 10:15\n....\n..#.\n....",
    "**Example 1.**\n0 = dry, 1 = wet\n0,0,0,0\n0,0,1,0\n0,0,0,0",
    "Exported 2024-01-05 10:15\n4 3 3,2",
    "| 1 | 2 | 3 | 4 |\n|---|---|---|---|\n| 0 | 0 | 0 | 0 |\n| 0 | 0 | 1 | 0 |\n| 0 | 0 | 0 | 0 |",
    "|a|b|c|d|\n|-|-|-|-|\n|.|.|.|.|\n|.|.|#|.|\n|.|.|.|.|",
    "| y \\ x | 1 | 2 | 3 | 4 |\n|-|-|-|-|-|\n| **1** | | | | |\n| **2** | | | x | |\n| **3** | | | | |",
    ",0,1,2,3\n0,0,0,0,0\n1,0,0,1,0\n2,0,0,0,0",
    ",A,B,C,D\n1,,,,\n2,,,x,\n3,,,,\n,,,,",
    "n, m = 3, 4\npuddles = [[3, 2]]",
    "width,height,puddles\n4,3,[[3,2]]",
    "rows cols count\n3 4 1\n2 3",
    "Columns and rows\nm = 4, n = 3, puddles = [[3, 2]]",
    "0: 길, 1: 물웅덩이\n0,0,0,0\n0,0,1,0\n0,0,0,0",
    "4, 3, [[3, 2]]  ->  4",
    "My grid\n=======\n0 0 0 0\n0 0 1 0\n0 0 0 0",
    "Puddle list\n4, 3, [[3, 2]]",
    "| # | A | B | C | D |\n|-|-|-|-|-|\n| 1 | | | | |\n| 2 | | | # | |\n| 3 | | | | |",
    ",A,B,C,D\n1,,,,\n# the wet row\n2,,,x,\n3,,,,",
    "표 1\n0 0 0 0\n0 0 1 0\n0 0 0 0",
    json.dumps(DIGITS, indent=2),
    json.dumps({"obstacleGrid": DIGITS}, indent="\t"),
    json.dumps({"height": 3, "puddles": [[3, 2]], "width": 4}, indent=2),
    '{"width":4,"height":3,"puddles":[[3,2]]}',
    "S...\n..#.\n...G",
    "3 4\nS . . .\n. . # .\n. . . E",
    "S,,,\n,,x,\n,,,G",
    "OOOO\nOOXO\nOOOO",
    "S O O O\nO O X O\nO O O G",
    "□□□□\n□□■□\n□□□□",
    "[0, 0, 0, 0]\n[0, 0, 1, 0]\n[0, 0, 0, 0]",
    "['S', '.', '.', '.']\n['.', '.', '#', '.']\n['.', '.', '.', 'G']",
    '["....", "..#.", "...."]',
    json.dumps(["SOOO", "OOXO", "OOOG"], indent=2),
    'String[] map = {"....", "..#.", "...."};',
    "grid = ['0000', '0010', '0000']",
    "0000\n0010\n0000",
    "3 4\n0000\n0010\n0000",
]
SAVINGS = [
    str,
    str.upper,
    lambda text: unicodedata.normalize("NFD", text),
    lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n",
    lambda text: "\n\n" + text.replace("\n", "  \n\n   "),
    lambda text: text.replace(" ", "\xa0"),
    lambda text: "예제 1번\n" + text,
]


@pytest.mark.parametrize("text", SPELLINGS)
def test_every_spelling_however_it_was_saved(text):
    assert [parse(save(text)) for save in SAVINGS] == [SAMPLE] * len(SAVINGS)


@pytest.mark.parametrize("format", [None, "map", "matrix"])
@pytest.mark.parametrize(
    "text",
    [
        ",,,\n,,x,\n,,,\n",
        "\t\t\t\r\n\t\tX\t\r\n\t\t\t\r\n",
        "\t1\t2\t3\t4\n1\t\t\t\t\n2\t\t\tx\t\n3\t\t\t\t\n",
        "A\tB\tC\tD\n\t\t\t\n\t\tx\t\n\t\t\t\n",
        "sep=;\n;;;\n;;1;\n;;;",
        "\t\t\t\n\t\t1\t // wet\n\t\t\t",
        '# my map, at last\n\n"","","",""\n"","","TRUE",""\n"","","",""\n\n',
    ],
)
def test_a_blank_cell_of_a_sheet_is_dry(text, format):
    assert parse(text, format=format) == SAMPLE


@pytest.mark.parametrize("text", [",0,1\n0,0,0\n1,1,0\n2,0,0", ",1,2\n1,,\n2,x,\n3,,"])
@pytest.mark.parametrize("separator", [",", ";", ", "])
def test_two_headings_are_enough_after_a_blank_corner(text, separator):
    assert parse(text.replace(",", separator)) == Grid(2, 3, [(1, 2)])


def test_two_headings_may_be_quoted():
    assert parse('"","0","1"\n"0","0","0"\n"1","1","0"') == Grid(2, 2, [(1, 2)])


@pytest.mark.parametrize(
    "title",
    [
        "Puddles are 1",
        "A puddle is 1",
        "1 means puddle",
        "0 is dry, 1 is a puddle",
        "Dry cells are 0",
        "0은 길, 1은 물웅덩이",
        "0은 갈 수 있는 칸",
        "My answer is 0",
        "The number of paths is 1",
        "예제 1은 다음과 같다",
    ],
)
def test_a_title_that_keeps_the_meanings_of_0_and_1_is_skipped(title):
    assert parse(f"{title}\n0 0 0\n0 1 0") == Grid(3, 2, [(2, 2)])


def test_two_lines_of_ones_and_zeros_are_still_m_and_n():
    assert parse("100\n101") == Grid(100, 101)
    assert parse("100\n101", format="matrix") == Grid(3, 2, [(1, 1), (1, 2), (3, 2)])
    assert parse("100\n000\n000") == Grid(3, 3, [(1, 1)])


def test_a_long_first_row_is_no_title():
    row = ",".join(["FALSE"] * 5000)
    assert parse(f"{row}\n{row}") == Grid(5000, 2)


def test_a_number_may_have_up_to_the_limit_of_digits():
    assert [read_number(text) for text in ("10^60000", "1e99999", "2**332192")] == [
        10**60000,
        10**99999,
        2**332192,
    ]
    for text in "10^100000", "1e100000", "2**332193", "1" * 100_001:
        with pytest.raises(TooLargeError):
            read_number(text)


@pytest.mark.parametrize(
    "text",
    ["4 3", "4, 3, []", "4, 3, [[]]", "m = 4, n = 3", "3 4 0", "4, 3, new int[0][]", "2^2 3.0"],
)
def test_no_puddles(text):
    assert parse(text) == Grid(4, 3)


@given(grids())
def test_each_format_round_trips_or_asks(grid):
    w, h, cells = grid.width, grid.height, list(grid.puddles)
    picture = "\n".join("".join(".#"[cell] for cell in row) for row in as_mask(grid))
    numbers = "\n".join(" ".join("01"[cell] for cell in row) for row in as_mask(grid))
    texts = [
        ("programmers", f"{w}, {h}, {[list(cell) for cell in cells]}"),
        ("map", picture),
        ("map", f"{h} {w}\n{picture}"),
        ("matrix", numbers),
        ("matrix", f"{h} {w}\n{numbers}"),
        ("cells", f"{h} {w} {len(cells)}\n" + "".join(f"{y} {x}\n" for x, y in cells)),
    ]
    for format, text in texts:
        assert parse(text, format=format) == grid
        try:
            assert parse(text) == grid
        except InputError as error:
            assert f"--format {format}" in str(error) or "--flooded 1" in str(error)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" \n", "empty"),
        ("hello", "not a grid"),
        ("4, 0", "height .* at least 1"),
        ("4.5 3", "'4.5' is not a whole number"),
        ("4, 3, [[2, 2.5]]", "puddle '2, 2.5'"),
        ("4, 3, [2, 2]", "inner list"),
        ("4, 3, [[2, 2]", "end of the input"),
        ("4, 3, [[3, 4]]", "swapped"),
        ("4, 3, [[2, 2]]\n5, 5, []", "line 2: .*one grid"),
        ("pudles = [[2, 2]]\nm = 4\nn = 3", "line 1"),
        ("m = 4, m = 5, n = 3", "twice"),
        ("1,000 1,000", "whole number"),
        ("001\n01", "line 2: row 2 is 2 wide"),
        ("S00\n010\n000", "line 1: 'S00' could be words or a row"),
        ("[0, 0]\n[0, 2]", "line 2: '2' in column 2"),
        ("[0, 0]\n[0, 0]\n\n[0, 1]\n[0, 0]", "line 4: a second grid"),
        ('["....", ".#."]', "row 2 is 3 wide"),
        ('{"m": 4, "width": 5, "n": 3}', "twice"),
        ("..o.\n....\n....", "line 1: unknown character 'o' in column 3"),
        ("..oo\n....\n....", "line 1: unknown character"),
        ("....\n...\n....", "line 2: row 2 is 3 wide"),
        ("....\n.\x1b[2J", r"line 2: unknown character '\\x1b'"),
        ("3 4\n....\n....", "line 1: the header says 3 rows"),
        ("4 3\n....\n....\n....", "line 2: .*header"),
        ("1 2\n..\n1 2\n..", "line 3: .*one grid"),
        ("..\n..\n2 2\n..\n..", "line 3: a second grid"),
        (f"{10**18} 2\n..", f"{10**18} rows"),
        (f"5 5 {10**18}\n2 2", "count of puddles"),
        ("0 0 0\n0 2 0\n0 0 0", "line 2: '2' in column 2"),
        ("0,0,0\n0,,0\n0,0,0", "line 2"),
        ("0\t\t0\n0\t\t0", "line 1: a cell is empty"),
        ("\t0\t0\n0\t0\t0", "line 2"),
        ("[[0,0],\n[0]]", "line 2: row 2 is 1 wide"),
        ("3 4 2\n2 2", "line 1: .*is 2, but"),
        ("3 4 1\n2 2\n3 3", "line 3"),
        ("3 4 1\n4 2", "line 2: row 4, column 2 .*swapped"),
        ("[[null,0],[0,0]]", "'null' in column 1"),
        ("0 0 0; 0 1 0; 0 0 0", "mixes separators"),
        ("0,0;0,0\n0,0;1,0", "mixes separators"),
        ("0,0\t0,0\n0,0\t1,0", "mixes separators"),
        ("blocked [[2,2]]\n4 3", "line 1"),
        ("3 4 1\n0 1", "line 2: row 0, column 1 is off the grid"),
        ("0 00\n0 10", "between cells"),
        ("0,,0\n,1,\n0,,0", "line 1: a cell is empty"),
        (".,,.\n.,x,.", "line 1: a cell is empty"),
        ("|   |   |\n|---|---|\n| x |   |", "line 1: a cell is empty"),
        ("\t\t\t\n\tx\n\t\t\t", "line 2: row 2 is 2 wide"),
        (",,,\n\n,x,,\n,,,", "line 3: a second grid"),
        ("\n\tx\n\n", "line 2: .*size is unclear"),
        ("x,,\n,,\n,,", "line 1: .*size is unclear"),
        ("house,,,\n,x,,\n,,,", "line 1: 'house,,,' could be words or a row"),
        ("home,,,\n,x,,\n,,,", "line 1: 'home,,,' could be words or a row"),
        ("출발,,,\n0,0,1,0\n0,0,0,0", "line 1: '출발,,,' could be words or a row"),
        ("| Home | | | |\n|-|-|-|-|\n|0|0|1|0|", "line 1: .* could be words or a row"),
        ("Puddles are 0\n1,1\n1,0", "line 1: .* --flooded 0 or --flooded 1"),
        ("Dry cells are 1\n1,1\n1,0", "line 1: .* --flooded 0 or --flooded 1"),
        ("Here 0 means a wall\n1,1\n1,0", "line 1: .* --flooded 0 or --flooded 1"),
        ("A wall is 0\n1,1\n1,0", "line 1: .* --flooded 0 or --flooded 1"),
        ("Zeros are puddles\nA,B,C\n1,1,1\n1,0,1", "line 1: .* --flooded 0 or --flooded 1"),
        ("1이 갈 수 있는 칸\n1,1\n1,0", "line 1: .* --flooded 0 or --flooded 1"),
        ("Puddle list\n3,2", "line 1: .* the size or a puddle"),
        ("물웅덩이 좌표\n3 2\n2 2\n1 3", "line 1: .* the size or a puddle"),
        ("4 3\n3 2", r"line 1: .* write 4, 3, \[\[x, y\]"),
        ("    \n x  \n    ", "spaces but no dry cell"),
        (". . # top\n. . # bottom", "line 1: unknown character 't' in column 7"),
        ("....\n#### wall\n....", "line 2: unknown character 'w'"),
        ("2 2\n#. top\n#. bottom", "line 2"),
        (".. ..\n.. ..", "line 1: .*unevenly spaced"),
        ("0 # 0\n0 # 0", "line 1: '#' in column 2"),
        ("n = 3\nm = 8 // 2", "line 2"),
        ("puddle = (2, 2)\nm = 4\nn = 3", "line 1: 'puddle = .* may name a puddle"),
        ("top ....\n.#..\n....", "line 1: .* could be words or a row"),
        ("home,0\n0,0", "line 1: 'home,0' could be words or a row"),
        ("Home 1\n0 0\n0 0", "line 1"),
        ("| no | yes |\n|--|--|\n| 0 | 0 |", "line 1"),
        ("Home .\n. .\n. .", "line 1"),
        ("Home dry dry\n. . .\n. . .", "line 1"),
        ("no,no,yes,no\n0,0,0,0\n0,0,0,0", "line 1"),
        ("#VALUE!,0,0\n0,0,0", "line 1: '#VALUE!' in column 1"),
        ("0,0,0\n#N/A,0,0\n0,0,0", "line 2: '#N/A' in column 1"),
        ("FALSE,FALSE,FALSE\nFALSE,FALSE,", "line 2: row 2 is 2 wide"),
        ("4 columns, 3 rows\n2 2", "line 1: .* the size or a puddle"),
        ("가로 4칸\n세로 3칸\n2 1\n1 2", "line 1: .* the size or a puddle"),
        ("0 is home\n0\n0", "line 1: '0 is home' could be words or a row"),
        ("Input: m = 4, n = 3, puddles = [[2]]", "puddle '2'"),
        (
            "입력값 〉 4, 3, []\n기댓값 〉 10\n실행 결과 〉 통과\n입력값 〉 2, 2, []",
            "line 4: .*one grid",
        ),
        ("OOOO\nOX.O\nOOOO", "line 1: unknown character 'O'"),
        ("S..\n.G.\n...", "line 2: unknown character 'G'"),
        ("x,,\n,,\n,,", r"0 \(dry\) or 1 \(flooded\) in every cell"),  # 0 beside x is refused
        (",1,2,3\n1,,,\n3,,x,", "line 3: .*number the rows in order"),
        ("A,B,C\n0,0,0\n0,1", "line 3: this row is 2 wide, but there are 3 headings"),
        ("A,B,C\n0,0,0\n0,,1", "line 3: a cell is empty"),
        ("A,B,C\n0,0,0\n0,7,1", "line 3: '7' in column 2"),
        ("| Home | . | . |\n|---|---|---|\n| . | # | . |", "line 1: unknown character 'H'"),
        ("출발;#;.\n.;.;.", "line 1: unknown character"),
        ("ㅇㅇㅇㅇ\n.#..\n....", "line 1"),
        ('rows,columns,puddles\n4,5,"[[1,3]]"', "line 1: .* puts the rows first"),
        ("세로,가로,물웅덩이\n3,4,[[3,1]]", "line 1: .* puts the rows first"),
        ("height width\n3 4 1,3", "line 1: .* puts the rows first"),
        ("width height count\n4 3 2\n3 1\n2 2", "line 1: .* puts the columns first"),
        ("0: 물웅덩이, 1: 길\n1,1\n1,0", "line 1: .* --flooded 0 or --flooded 1"),
        ("1 = road, 0 = puddle\n1,1\n1,0", "line 1: .* --flooded 0 or --flooded 1"),
        ("Key: 0 = wall\n1,1\n1,0", "line 1: .* --flooded 0 or --flooded 1"),
        ("Puddle at row 2 column 2\nm = 4, n = 3", "line 1: .* may name a puddle"),
        ("T,0,1\n0,0,0", r"line 1: 'T' in column 1 is neither 0 \(dry\) nor 1 \(flooded\)$"),
        ("△△▲△\n△△△△", "line 1: unknown character '△'"),
        ("n, m = 3, 4\nm = 5", "twice"),
        ("1 1", "programmers.*matrix"),
        ("4 1\n2,1", "programmers.*cells"),
    ],
)
def test_errors_name_the_cause_and_place(text, words):
    with pytest.raises(InputError, match=words):
        parse(text)


@pytest.mark.parametrize("text", ["[" * 10**5, "10^999999999 2", "9" * 5000 + " 2"], ids=range(3))
def test_limits(text):
    with pytest.raises(TooLargeError):
        parse(text)


@given(
    st.sampled_from(SPELLINGS),
    st.integers(0, 60),
    st.integers(0, 3),
    st.text('01²٣ \n,;.#[]{}()"=-e', max_size=3),
)
def test_damaged_text_gives_a_grid_or_our_error(text, at, cut, junk):
    with suppress(PuddlepathError):
        assert isinstance(parse(text[:at] + junk + text[at + cut :]), Grid)


def test_a_date_is_a_title_but_hides_no_data():
    assert parse("Homework, January 5, 2024\n4, 3, [[2, 2]]") == Grid(4, 3, [(2, 2)])
    with pytest.raises(InputError, match="line 1"):
        parse("January 5, 2024: puddle 2, 2\n4, 3, []")
