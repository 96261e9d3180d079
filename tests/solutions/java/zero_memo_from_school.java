// expect: slow zero-memo
class Solution {
    static long[][] cache = new long[101][101];
    static boolean[][] flooded = new boolean[101][101];

    static long count(int x, int y) {
        if (x < 1 || y < 1 || flooded[x][y]) return 0;
        if (x == 1 && y == 1) return 1;
        if (cache[x][y] > 0) return cache[x][y];
        cache[x][y] = (count(x - 1, y) + count(x, y - 1)) % 1000000007L;
        return cache[x][y];
    }

    public int solution(int m, int n, int[][] puddles) {
        for (int[] p : puddles) flooded[p[0]][p[1]] = true;
        return (int) count(m, n);
    }
}
