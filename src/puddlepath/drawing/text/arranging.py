"""Blocks of lines, such as two tables: side by side, or one above the other."""

from itertools import zip_longest

from rich.text import Text

GAP = "    "

Block = list[Text]


def width_of_all(blocks: list[Block]) -> int:
    """Return the columns that the blocks take side by side."""
    return sum(map(_width, blocks)) + len(GAP) * (len(blocks) - 1)


def side_by_side(blocks: list[Block]) -> Block:
    """Join the blocks' first lines, then their second lines, and so on."""
    lines = []
    for pieces in zip_longest(*blocks, fillvalue=Text()):
        line = Text()
        for piece, block in zip(pieces, blocks, strict=True):
            line.append(piece).append(" " * (_width(block) - piece.cell_len) + GAP)
        line.rstrip()
        lines.append(line)
    return lines


def stacked(blocks: list[Block]) -> Block:
    """Put a blank line between each block and the next."""
    return [line for block in blocks for line in (Text(), *block)][1:]


def _width(block: Block) -> int:
    return max(line.cell_len for line in block)
