// expect: wrong four-directions
import java.util.*;

class Solution {
    public int solution(int m, int n, int[][] puddles) {
        Set<Integer> closed = new HashSet<>();
        for (int[] p : puddles) closed.add(p[0] * 1000 + p[1]);
        int school = m * 1000 + n;
        Map<Integer, Integer> level = Map.of(1001, 1);
        while (!level.isEmpty() && !level.containsKey(school)) {
            closed.addAll(level.keySet());
            Map<Integer, Integer> next = new HashMap<>();
            for (int cell : level.keySet()) {
                for (int to : new int[] {cell + 1, cell - 1, cell + 1000, cell - 1000}) {
                    int x = to / 1000, y = to % 1000;
                    if (x < 1 || y < 1 || x > m || y > n || closed.contains(to)) continue;
                    next.merge(to, level.get(cell), (a, b) -> (a + b) % 1000000007);
                }
            }
            level = next;
        }
        return level.getOrDefault(school, 0);
    }
}
