def solution(m, n, puddles):
    # 지도 만들기
    arr = [[0] * (n+1) for i in range(m+1)]
    for i in range(1, n+1):
        for j in range(1, m+1):
            if i == j == 1:
                arr[i][j] = 1
            elif [j, i] in puddles:
                break
            else:
                arr[i][j] = arr[i-1][j] + arr[i][j-1]
    return arr[n][m] % 1000000007
