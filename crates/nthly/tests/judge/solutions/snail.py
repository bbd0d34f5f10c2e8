a, b, v = map(int, input().split())
print((v - b - 1) // (a - b) + 1)
