class Solution {
    public int solution(int m, int n, int[][] puddles) {
        long[][] street = new long[n + 1][m + 1];
        for (int[] puddle : puddles) street[puddle[1]][puddle[0]] = -1;
        street[1][1] = 1;
        for (int i = 1; i < n + 1; i++) {
            for (int j = 1; j < m + 1; j++) {
                if (street[i][j] != 0) continue;
                street[i][j] = street[i - 1][j] + street[i][j - 1];
            }
        }
        return (int) (street[n][m] % 1000000007);
    }
}
