// expect: pass
import java.math.BigInteger;
import java.util.*;

class Solution {
    public int solution(int m, int n, int[][] puddles) {
        BigInteger[][] rest = new BigInteger[n + 2][m + 2];
        for (BigInteger[] row : rest) Arrays.fill(row, BigInteger.ZERO);
        boolean[][] hole = new boolean[n + 1][m + 1];
        for (int[] p : puddles) hole[p[1]][p[0]] = true;
        rest[n][m + 1] = BigInteger.ONE;
        for (int y = n; y >= 1; y--) {
            for (int x = m; x >= 1; x--) {
                if (!hole[y][x]) rest[y][x] = rest[y + 1][x].add(rest[y][x + 1]);
            }
        }
        return rest[1][1].mod(BigInteger.valueOf(1000000007)).intValue();
    }
}
