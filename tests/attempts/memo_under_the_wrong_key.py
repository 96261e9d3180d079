def solution(m, n, puddles):
    if m == 1 or n == 1:
        return 1
    dic = {(1, 1): 1}
    for x, y in puddles:
        dic[(x, y)] = 0
    def f(x, y):
        if x < 1 or y < 1:
            return 0
        if (x, y) in dic:
            return dic[(x, y)]
        dic[(y, x)] = f(x-1, y) + f(x, y-1)
        return dic[(y, x)]
    return f(m, n) % 1000000007
