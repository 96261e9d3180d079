"""How a Python programmer would read the `cells` format instead of using puddlepath."""


def parse(text: str) -> tuple[int, int, list[tuple[int, int]]]:
    header, *lines = text.splitlines()
    height, width, _ = map(int, header.split())
    puddles = []
    for line in lines:
        y, x = line.split()
        puddles.append((int(x), int(y)))
    return width, height, puddles
