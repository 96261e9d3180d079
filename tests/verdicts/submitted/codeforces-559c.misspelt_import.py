# expect: crash
from colections import deque
h, w, n = map(int, input().split())
print(len(deque([h, w, n])))
