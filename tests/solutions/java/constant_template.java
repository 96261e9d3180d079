// expect: wrong constant
class Solution {
    public int solution(int m, int n, int[][] puddles) {
        int answer = 0;
        return answer;
    }
}
