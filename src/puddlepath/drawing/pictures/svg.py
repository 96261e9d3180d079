"""A Scene as one SVG: the title, the board, the legend and the lines below."""

from html import escape
from unicodedata import east_asian_width

from puddlepath.drawing import shades
from puddlepath.drawing.excerpt import Excerpt
from puddlepath.drawing.marks import Mark
from puddlepath.drawing.pictures import shapes
from puddlepath.drawing.pictures.board import Board
from puddlepath.drawing.pictures.shapes import INK, SOFT, WHITE
from puddlepath.drawing.scene import Scene
from puddlepath.messages import drawing as words
from puddlepath.routes.heat import Heat

MARGIN = 24
BARE_MARGIN = 8
AXIS = 34  # room for the row numbers
NARROWEST = 500  # with sentences to hold
NARROWEST_MAP = 240  # with only a title and a legend
LONGEST_LINE = 900
SCALE_WIDTH = 420
LETTER = 0.54  # a generous average width of a letter, for its size; a Korean one counts twice
BOLDER = 1.125  # how much wider bold letters are
LINE_HEIGHT = 1.55
CAPTION = 250  # room for a table's name
CODE_SIZE = 13
CODE_LETTER = 0.61 * CODE_SIZE  # the width of each, in a font of fixed width
CODE_MARGIN = 40  # room for the line numbers


def render(scene: Scene) -> str:
    """Draw a scene."""
    board = Board(scene)
    if scene.bare:
        sheet = _Sheet(scene, AXIS + board.width, margin=BARE_MARGIN)
        sheet.add_board(board, above=22, below=BARE_MARGIN)
        return sheet.finish()
    narrowest = NARROWEST if scene.above or scene.heat else NARROWEST_MAP
    boards = [board, Board(scene.beside)] if scene.beside else [board]
    together = sum(max(AXIS + each.width, CAPTION) + MARGIN for each in boards) - MARGIN
    tables_width = (
        together
        if scene.beside and together <= LONGEST_LINE
        else max(AXIS + each.width for each in boards)
    )
    sheet = _Sheet(scene, max(narrowest, tables_width, _width_of_code(scene.code)))
    sheet.write(scene.title, 18, bold=True)
    for number, line in enumerate(scene.above):
        sheet.write(line, 13, INK if number else SOFT)
    if scene.beside:
        sheet.add_captioned(boards)
    else:
        sheet.add_board(board)
    if scene.heat and scene.heat.total:
        sheet.add_scale(scene.heat)
    sheet.add_legend()
    if board.cut:
        sheet.write(words.CORNERS(), 13, SOFT)
    if scene.code:
        sheet.add_code(scene.code)
    for line in scene.below:
        sheet.write(line, 14)
    return sheet.finish()


class _Sheet:
    """A picture that grows downward. `y` is where the next thing goes."""

    def __init__(self, scene: Scene, width: float, margin: int = MARGIN) -> None:
        self.scene, self.width, self.margin = scene, width, margin
        self.parts: list[str] = []
        self.y: float = self.margin

    def write(self, message: str, size: int, fill: str = INK, bold: bool = False) -> None:
        letters = min(self.width, LONGEST_LINE) / size / LETTER / (BOLDER if bold else 1)
        for line in _wrapped(self.scene.say(message), letters):
            self.parts.append(
                shapes.text(self.margin, self.y + size / 2, line, size, fill, bold=bold)
            )
            self.y += LINE_HEIGHT * size

    def add_board(self, board: Board, above: int = 30, below: int = 26, left: float = 0) -> None:
        top = round(self.y + above)  # below the column numbers
        self.parts += [
            f'<g transform="translate({self.margin + left + AXIS:g} {top})">',
            *board.draw(),
            "</g>",
        ]
        self.y = top + board.height + below

    def add_captioned(self, boards: list[Board]) -> None:
        """Put boards side by side, or else one above the other."""
        left, top = 0.0, self.y + 12
        for board in boards:
            if left and left + AXIS + board.width > self.width:
                left, top = 0, self.y
            caption = board.scene.say(board.scene.caption)
            self.parts.append(shapes.text(self.margin + left, top + 4, caption, 14, bold=True))
            self.y = top + 8
            self.add_board(board, left=left)
            left += max(AXIS + board.width, CAPTION) + MARGIN

    def add_code(self, code: Excerpt) -> None:
        height, left = LINE_HEIGHT * CODE_SIZE, self.margin + CODE_MARGIN
        for number, line in code.lines.items():
            fill = shapes.FILLS[Mark.CURRENT if number in code.marked else Mark.PADDING]
            middle, indent = self.y + height / 2, len(line) - len(line.lstrip())
            self.parts += [
                shapes.box(
                    self.margin, self.y, self.width, height, fill, 'shape-rendering="crispEdges"'
                ),
                shapes.text(left - 12, middle, str(number), 11, SOFT, "end"),
                shapes.code(left + indent * CODE_LETTER, middle, line.lstrip(), CODE_SIZE),
            ]
            self.y += height
        self.y += 14

    def add_scale(self, heat: Heat) -> None:
        left, top = self.margin + AXIS, self.y - 8
        stops = "".join(
            f'<stop offset="{i / 4}" stop-color="rgb{shades.colour(i / 4)}"/>' for i in range(5)
        )
        self.parts.append(f'<linearGradient id="puddlepath-heat">{stops}</linearGradient>')
        self.parts.append(shapes.box(left, top, SCALE_WIDTH, 14, "url(#puddlepath-heat)"))
        for warmth, label in shades.ticks(heat):
            x = left + warmth * SCALE_WIDTH
            self.parts.append(shapes.box(x - 0.5, top + 14, 1, 4, SOFT, ""))
            self.parts.append(shapes.text(x, top + 26, label, 12, SOFT, "middle"))
        self.y += 48

    def add_legend(self) -> None:
        x = 0.0
        for mark in self.scene.legend():
            label = self.scene.label(mark)
            room = 42 + _letters(label) * 12 * LETTER
            if x + room > self.width:
                x = 0
                self.y += 26
            self.parts.append(shapes.swatch(mark, self.margin + x, self.y))
            self.parts.append(shapes.text(self.margin + x + 26, self.y, label, 12, SOFT))
            x += room
        self.y += 24

    def finish(self) -> str:
        width, height = round(self.width + 2 * self.margin), round(self.y + self.margin / 2)
        size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        font = f'font-family="{shapes.FONTS[self.scene.lang]}"'
        head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font} role="img">'
        title = f"<title>{escape(self.scene.say(self.scene.title))}</title>"
        paper = shapes.box(0, 0, width, height, WHITE, "")
        return "\n".join([head, title, paper, *self.parts, "</svg>\n"])


def _width_of_code(code: Excerpt | None) -> float:
    return CODE_MARGIN + CODE_LETTER * (1 + max(map(_letters, code.lines.values()))) if code else 0


def _letters(text: str) -> int:
    return sum(2 if east_asian_width(letter) == "W" else 1 for letter in text)


def _wrapped(text: str, letters: float) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        if lines[-1] and _letters(f"{lines[-1]} {word}") > letters:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".strip()
    return lines
