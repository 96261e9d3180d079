"""Large inputs, read by NumPy if they are written exactly as a judge writes them.

Each function returns None for anything else. The plain readers then take every other spelling,
and word every error.
"""

from importlib.util import find_spec

from puddlepath.grid import Grid, listed_grid, masked_grid
from puddlepath.reading.rows import Header

# Anything smaller is read in less time than NumPy takes to load.
LEAST_CELLS = 4_000_000
LEAST_PUDDLES = 40_000

BLOCK_CELLS = 1 << 18  # handled at once, so that every pass over them stays in the cache

_INT64_LIMIT = 1 << 63


def plain_map(text: str, start: int, header: Header | None) -> Grid | None:
    """Read the map at `text[start:]`: rows of one width, with only a newline between them."""
    end = _end_of_last_line(text)
    width = text.find("\n", start) - start
    if end - start < LEAST_CELLS or width < 1 or not find_spec("numpy"):
        return None
    stride = width + 1
    height, left_over = divmod(end + 1 - start, stride)
    if left_over or (header and (header.height, header.width) != (height, width)):
        return None
    step = 8 * stride * (BLOCK_CELLS // (8 * stride) + 1)  # eight rows fill whole bytes
    packed = []
    for at in range(start, end, step):
        bits = _pack_rows(text[at : min(at + step, end + 1)], width)
        if bits is None:
            return None
        packed.append(bits)
    return masked_grid(width, height, b"".join(packed))


def _pack_rows(text: str, width: int) -> bytes | None:
    import numpy as np

    if not text.endswith("\n"):
        text += "\n"
    characters = np.frombuffer(text.encode("ascii", "replace"), np.uint8)
    if len(characters) % (width + 1):
        return None
    lines = characters.reshape(-1, width + 1)
    if (lines[:, width] != ord("\n")).any():
        return None
    flooded = lines[:, :width] != ord(".")
    unexplained = np.count_nonzero(flooded)
    for mark in b"#*xX":
        unexplained -= np.count_nonzero(characters == mark)
        if unexplained == 0:
            return np.packbits(flooded, bitorder="little").tobytes()
    return None  # some character is neither dry nor a mark


def plain_cells(text: str, start: int, width: int, height: int, promised: int) -> Grid | None:
    """Read the `promised` lines at `text[start:]`: each a row, one space and a column."""
    if promised < LEAST_PUDDLES or not find_spec("numpy"):
        return None
    import numpy as np

    data = b"\n" + text[start : _end_of_last_line(text)].encode("ascii", "replace")
    gaps = data.translate(None, b"0123456789")
    if len(gaps) != 2 * promised or gaps != b"\n " * promised:
        return None
    characters = np.frombuffer(data, np.uint8)
    after_gap = characters[1:][characters[:-1] < ord("0")]
    if len(after_gap) != len(gaps) or after_gap.min() <= ord("0"):  # no number, or a leading zero
        return None
    # The count spares NumPy from growing its array. Too long a number gives the largest int64.
    numbers = np.fromstring(data, np.int64, count=2 * promised, sep=" ")
    rows, columns = numbers[0::2], numbers[1::2]
    if rows.max() > height or columns.max() > width:
        return None
    if width * height >= _INT64_LIMIT:  # the positions need Python's integers
        order = np.lexsort((columns, rows))
        positions = (rows[order] - 1).astype(object) * width + (columns[order] - 1)
    else:
        positions = np.sort((rows - 1) * width + (columns - 1))
    is_new = np.append(True, positions[1:] != positions[:-1])
    return listed_grid(width, height, positions[is_new].tolist())


def _end_of_last_line(text: str) -> int:
    """Return `len(text.rstrip("\\n"))`, without a copy of the text."""
    end = len(text)
    while text.endswith("\n", 0, end):
        end -= 1
    return end
