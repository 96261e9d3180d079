def solution(m, n, puddles):
    way = [[0]*(n+1) for _ in range(m+1)]
    def find(x, y):
        if x > m or y > n or [x, y] in puddles:
            return 0
        if x == m and y == n:
            return 1
        way[x][y] = find(x+1, y) + find(x, y+1)
        return way[x][y]
    return find(1, 1) % 1000000007
