// expect: pass
class Solution {
public:
    int uniquePathsWithObstacles(vector<vector<int>>& g) {
        vector<int> f(g[0].size());
        f[0] = !g[0][0];
        for (auto& row : g)
            for (int j = 0; j < row.size(); ++j) {
                if (row[j]) f[j] = 0;
                else if (j) f[j] += f[j - 1];
            }
        return f.back();
    }
};
