"""A right solution to phrope, as a pupil would submit it in Python."""


def is_lost(a: int, b: int) -> bool:
    return a == 0 or b == 0 or (a == b and a % 2 == 1)


def solve(a: int, b: int) -> tuple[int, int]:
    for count in (a, b, a // 2, b // 2, abs(a - b)):
        for x, y in ((count, 2 * count), (2 * count, count)):
            if 0 < x <= a and y <= b and is_lost(a - x, b - y):
                return x, y
    return 0, 0


print(*solve(*map(int, input().split())))
