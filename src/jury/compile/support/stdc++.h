// Stands in for GCC's <bits/stdc++.h>, std::__gcd and std::__lg where the compiler lacks them.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>
#if __cplusplus >= 201703L
#include <charconv>
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L
#include <bit>
#include <numbers>
#include <ranges>
#include <span>
#endif

// libc++ has a private __gcd that rejects signed types, so ours take over the names.
namespace std {
template <class Integer>
constexpr Integer jury_gcd(Integer a, Integer b) {
    return b == 0 ? a : jury_gcd<Integer>(b, a % b);
}
template <class Integer>
constexpr Integer jury_lg(Integer value) {
    return value <= 1 ? 0 : 1 + jury_lg<Integer>(value / 2);
}
}  // namespace std
#define __gcd jury_gcd
#define __lg jury_lg
