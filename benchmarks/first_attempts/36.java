class Solution {
    public int solution(int m, int n, int[][] puddles) {
        int[][] arr = new int[n + 1][m + 1];
        for (int i = 1; i < n; i++) {
            for (int j = 1; j <= m; j++) {
                boolean flag = false;
                for (int[] p : puddles) {
                    if (p[0] == j || p[1] == i) flag = true;
                }
                if (i == 1 && j == 1) arr[i][j] = 1;
                else if (flag) arr[i][j] = 0;
                else arr[i][j] = (Math.min(arr[i - 1][j], arr[i][j - 1]) + 1) % 1000000007;
            }
        }
        return arr[n][m];
    }
}
