import java.util.*;

class Solution {
    int[][] dir = {{0, 1}, {1, 0}};
    public int solution(int m, int n, int[][] puddles) {
        int[][] cnt = new int[n][m];
        boolean[][] block = new boolean[n][m];
        boolean[][] seen = new boolean[n][m];
        for (int[] p : puddles) block[p[1]][p[0]] = true;
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[]{0, 0});
        cnt[0][0] = 1;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            for (int[] d : dir) {
                int r = cur[0] + d[0], c = cur[1] + d[1];
                if (r >= n || c >= m || block[r][c] || seen[r][c]) continue;
                cnt[r][c] = (cnt[r][c] + cnt[cur[0]][cur[1]]) % 1000000007;
                if (!seen[r][c]) q.add(new int[]{r, c});
                seen[r][c] = true;
            }
        }
        return cnt[n - 1][m - 1];
    }
}
