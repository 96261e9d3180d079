// expect: pass
package codeforces.round313;

import java.io.*;
import java.util.*;

public class GeraldAndGiantChess implements Runnable {
    static final long MOD = 1_000_000_007L;
    static long[] fact = new long[200_001], inverse = new long[200_001];
    static StreamTokenizer in;

    static class Cell {
        int r = nextInt(), c = nextInt();
    }

    static int nextInt() {
        try {
            in.nextToken();
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
        return (int) in.nval;
    }

    static long ways(int down, int right) {
        return fact[down + right] * inverse[down] % MOD * inverse[right] % MOD;
    }

    public void run() {
        int h = nextInt(), w = nextInt(), n = nextInt();
        fact[0] = 1;
        for (int i = 1; i <= h + w; i++) fact[i] = fact[i - 1] * i % MOD;
        inverse[h + w] = 1;
        for (long e = MOD - 2, b = fact[h + w]; e > 0; e >>= 1, b = b * b % MOD) {
            if (e % 2 == 1) inverse[h + w] = inverse[h + w] * b % MOD;
        }
        for (int i = h + w; i > 0; i--) inverse[i - 1] = inverse[i] * i % MOD;
        Cell[] cells = new Cell[n];
        for (int i = 0; i < n; i++) cells[i] = new Cell();
        Arrays.sort(cells, new Comparator<Cell>() {
            public int compare(Cell a, Cell b) { return a.r + a.c - b.r - b.c; }
        });
        long[] first = new long[n];
        long answer = ways(h - 1, w - 1);
        for (int i = 0; i < n; i++) {
            Cell to = cells[i];
            first[i] = ways(to.r - 1, to.c - 1);
            for (int j = 0; j < i; j++) {
                if (cells[j].r > to.r || cells[j].c > to.c) continue;
                first[i] = Math.floorMod(first[i] - first[j] * ways(to.r - cells[j].r, to.c - cells[j].c), MOD);
            }
            answer = Math.floorMod(answer - first[i] * ways(h - to.r, w - to.c), MOD);
        }
        System.out.println(answer);
    }

    public static void main(String[] args) throws IOException {
        boolean judge = System.getProperty("ONLINE_JUDGE") != null;
        in = new StreamTokenizer(new BufferedReader(judge ? new InputStreamReader(System.in) : new FileReader("in.txt")));
        new Thread(null, new GeraldAndGiantChess(), "", 1 << 26).start();
    }
}
