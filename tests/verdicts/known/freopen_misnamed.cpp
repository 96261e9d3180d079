// See test_verdicts.py.
#include <cstdio>
char row[1005]; int line[1005];
int main() {
    freopen("input.txt", "r", stdin);
    int n; scanf("%d", &n);
    line[1] = 1;
    for (int r = 0; r < n; r++) { scanf("%s", row + 1);
        for (int c = 1; c <= n; c++) line[c] = row[c] == '*' ? 0 : (line[c] + line[c - 1]) % 1000000007; }
    printf("%d\n", line[n]);
}
