// Stands in for the helpers of GCC's library that contestants use, where the library is Clang's.
#include <cstddef>
#ifdef _LIBCPP_VERSION
#include <bits/stdc++.h>  // first, since it has a __gcd of its own that takes no signed number

namespace std {
template <class T> T puddlepath_gcd(T a, T b) { return b == 0 ? a : puddlepath_gcd(b, T(a % b)); }
inline int puddlepath_lg(unsigned long long n) { return 63 - __builtin_clzll(n); }
}  // namespace std

#define __gcd puddlepath_gcd
#define __lg puddlepath_lg
#endif
