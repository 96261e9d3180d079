// expect: pass
public int uniquePaths(int m, int n) {
    return walk(m, n, new HashMap<>());
}

private int walk(int m, int n, Map<Pair<Integer, Integer>, Integer> memo) {
    if (m == 1 || n == 1) return 1;
    Pair<Integer, Integer> key = new Pair<>(m, n);
    if (!memo.containsKey(key)) memo.put(key, walk(m - 1, n, memo) + walk(m, n - 1, memo));
    return memo.get(key);
}
