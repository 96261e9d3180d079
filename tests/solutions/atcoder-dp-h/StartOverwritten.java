// expect: wrong start-overwritten
import java.io.*;

public class StartOverwritten {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] size = in.readLine().split(" ");
        int h = Integer.parseInt(size[0]), w = Integer.parseInt(size[1]);
        int[][] dp = new int[h + 1][w + 1];
        dp[1][1] = 1;
        for (int i = 1; i <= h; i++) {
            String row = in.readLine();
            for (int j = 1; j <= w; j++) {
                if (row.charAt(j - 1) == '.') dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007;
            }
        }
        System.out.println(dp[h][w]);
    }
}
