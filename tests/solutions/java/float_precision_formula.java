// expect: wrong float-precision
import java.util.*;

class Solution {
    double between(int dx, int dy) {
        if (dx < 0 || dy < 0) return 0;
        double result = 1;
        for (int i = 1; i <= dy; i++) result = result * (dx + i) / i;
        return result;
    }

    public int solution(int m, int n, int[][] puddles) {
        Arrays.sort(puddles, (a, b) -> a[0] + a[1] - b[0] - b[1]);
        int k = puddles.length;
        int[][] at = Arrays.copyOf(puddles, k + 1);
        at[k] = new int[] {m, n};
        double[] first = new double[k + 1];
        for (int i = 0; i <= k; i++) {
            first[i] = between(at[i][0] - 1, at[i][1] - 1);
            for (int j = 0; j < i; j++) {
                first[i] -= first[j] * between(at[i][0] - at[j][0], at[i][1] - at[j][1]);
            }
        }
        return (int) (first[k] % 1000000007);
    }
}
