// expect: wrong puddles-ignored
import java.util.*;

class Solution {
    private static final int MOD = (int) 1e9 + 7;

    public int solution(int m, int n, int[][] puddles) {
        Set<int[]> blocked = new HashSet<>();
        for (int[] p : puddles) blocked.add(p);
        int[] row = new int[m + 1];
        row[1] = 1;
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= m; x++) {
                if (blocked.contains(new int[] {x, y})) row[x] = 0;
                else row[x] = (row[x] + row[x - 1]) % MOD;
            }
        }
        return row[m];
    }
}
