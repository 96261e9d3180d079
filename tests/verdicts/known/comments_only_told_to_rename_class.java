// See test_verdicts.py.
/* class Solution { int solution(int m, int n, int[][] puddles) { return 0; } } */
