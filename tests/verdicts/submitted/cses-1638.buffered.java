// expect: pass
import java.io.*;
public class GridPaths {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        long[][] dp = new long[n + 1][n + 1];
        dp[0][1] = 1;
        for (int i = 1; i <= n; i++) {
            String s = in.readLine();
            for (int j = 1; j <= n; j++)
                if (s.charAt(j - 1) == '.') dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007;
        }
        System.out.println(dp[n][n]);
    }
}
