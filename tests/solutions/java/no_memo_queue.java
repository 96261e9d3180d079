// expect: slow no-memo
import java.util.*;

class Solution {
    public int solution(int m, int n, int[][] puddles) {
        boolean[][] water = new boolean[m + 1][n + 1];
        for (int[] p : puddles) water[p[0]][p[1]] = true;
        Queue<int[]> q = new ArrayDeque<>();
        q.offer(new int[] {1, 1});
        int answer = 0;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            int x = cur[0], y = cur[1];
            if (x == m && y == n) answer = (answer + 1) % 1000000007;
            if (x < m && !water[x + 1][y]) q.offer(new int[] {x + 1, y});
            if (y < n && !water[x][y + 1]) q.offer(new int[] {x, y + 1});
        }
        return answer;
    }
}
