# expect: wrong unsorted-puddles
from math import comb

MOD = 10**9 + 7


def main():
    H, W, N, *rest = map(int, open(0).read().split())
    walls = list(zip(rest[::2], rest[1::2])) + [(H, W)]
    dp = []
    for r, c in walls:
        ways = comb(r + c - 2, r - 1)
        for (a, b), first in zip(walls, dp):
            if a <= r and b <= c:
                ways -= first * comb(r - a + c - b, r - a)
        dp.append(ways % MOD)
    print(dp[-1])


main()
