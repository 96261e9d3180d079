// expect: crash
class Solution {
public:
    int uniquePaths(int m, int n) {
        int ans = 1;
        for (int i = 1; i < m; i++) ans = ans * (n - 1 + i) / i;
        return ans;
    }
};
