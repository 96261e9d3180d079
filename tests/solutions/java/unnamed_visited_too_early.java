// expect: wrong
import java.util.*;

class Solution {
    int[] dr = {1, 0};
    int[] dc = {0, 1};

    public int solution(int m, int n, int[][] puddles) {
        int[][] ways = new int[n][m];
        boolean[][] water = new boolean[n][m];
        boolean[][] seen = new boolean[n][m];
        for (int[] p : puddles) water[p[1] - 1][p[0] - 1] = true;
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {0, 0});
        ways[0][0] = 1;
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            for (int k = 0; k < dr.length; k++) {
                int r = now[0] + dr[k], c = now[1] + dc[k];
                if (r >= n || c >= m || water[r][c]) continue;
                if (seen[r][c]) continue;
                queue.add(new int[] {r, c});
                seen[r][c] = true;
                ways[r][c] = (ways[r][c] + ways[now[0]][now[1]]) % 1000000007;
            }
        }
        return ways[n - 1][m - 1];
    }
}
