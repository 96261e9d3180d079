// See test_verdicts.py.
class Solution {
public:
    int uniquePathsWithObstacles(vector<vector<int>>& field) {
        int h = field.size(), w = field[0].size();
        vector<vector<int>> t(h + 1, vector<int>(w + 1));
        t[0][1] = 1;
        for (int r = 1; r <= h; r++)
            for (int c = 1; c <= w; c++)
                if (!field[r - 1][c - 1]) t[r][c] = t[r - 1][c] + t[r][c - 1];
        return t[h][w];
    }
};
