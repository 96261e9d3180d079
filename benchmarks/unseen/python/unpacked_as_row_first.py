def solution(m, n, puddles):
    answer = 0
    info = dict([((2, 1), 1), ((1, 2), 1)])
    for puddle in puddles:
        r, c = puddle
        info[(c, r)] = 0

    def func(x, y):
        if x < 1 or y < 1:
            return 0
        if (x, y) in info:
            return info[(x, y)]
        return info.setdefault((x, y), func(x - 1, y) + func(x, y - 1))

    answer = func(m, n) % 1000000007
    return answer
