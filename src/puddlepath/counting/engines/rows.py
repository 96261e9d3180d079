"""Fill the table a row at a time, in plain Python: one addition a cell, holding one row."""

from puddlepath import progress
from puddlepath.counting.engines.engine import (
    NS,
    Cost,
    Engine,
    Job,
    count_bits,
    printing_seconds,
    serves_all,
)
from puddlepath.grid import next_row, transposed
from puddlepath.messages import counting as words

REDUCE_EVERY = 32  # rows; adding longer numbers is cheaper than dividing more often
PIECE = 1 << 14  # columns filled between two looks at the clock or at Ctrl-C
TALL = 8  # a row costs as much as dozens of cells, so a grid this much taller than wide is turned

PER_ROW = 3000 * NS
PER_CELL = 37 * NS
PER_BIT = NS / 60  # of each cell's number
PER_PUDDLE = 450 * NS
PER_CROWDED_CELL = 35 * NS  # paid in place of PER_PUDDLE where that is less; see `next_row`
BYTES_PER_NUMBER = 60
BYTES_PER_BIT = 1 / 7


def cost(job: Job) -> Cost:
    width, height = job.grid.width, job.grid.height
    if height > TALL * width:
        width, height = height, width
    bits = count_bits(width, height)
    if job.mod:
        bits = min(bits, job.mod.bit_length() + count_bits(width, REDUCE_EVERY))
    cells = width * height
    adding = height * PER_ROW + cells * (PER_CELL + bits * PER_BIT)
    skipping = min(job.puddles * PER_PUDDLE, cells * PER_CROWDED_CELL)
    memory = width * (BYTES_PER_NUMBER + bits * BYTES_PER_BIT)
    return Cost(adding + skipping + printing_seconds(job, bits), memory)


def run(job: Job) -> int:
    grid, mod = job.grid, job.mod
    if grid.height > TALL * grid.width:
        grid = transposed(grid)
    width, height = grid.width, grid.height
    row = [1] + [0] * (width - 1)
    for y in range(1, height + 1):
        flooded = grid.puddles.row(y)
        left = 0
        for start in range(0, width, PIECE):
            above = row[start : start + PIECE]
            above[0] += left  # the piece before hands its routes on
            piece = next_row(above, flooded[start : start + PIECE])
            if mod and y % REDUCE_EVERY == 0:
                piece = [routes % mod for routes in piece]
            row[start : start + PIECE] = piece
            left = piece[-1]
            progress.report((y - 1) * width + start, width * height)
    return row[-1] % mod if mod else row[-1]


ENGINE = Engine(name="rows", method="rows", words=words.ROWS, serves=serves_all, cost=cost, run=run)
