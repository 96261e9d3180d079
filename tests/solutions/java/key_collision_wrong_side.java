// expect: wrong key-collision
import java.util.*;

class Solution {
    public int solution(int m, int n, int[][] puddles) {
        Set<Integer> wet = new HashSet<>();
        for (int[] p : puddles) wet.add((p[1] - 1) * n + p[0] - 1);
        int[] row = new int[m];
        row[0] = 1;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (wet.contains(i * n + j)) row[j] = 0;
                else if (j > 0) row[j] = (row[j] + row[j - 1]) % 1000000007;
            }
        }
        return row[m - 1];
    }
}
