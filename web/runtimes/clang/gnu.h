// What programs rely on in libstdc++. The build makes libc++ include this, and call it.
#pragma once

extern "C" {
// Both are in program.js. The second gives the place of an element just outside a container.
[[noreturn]] void gridwit_assertion(const char* message);
void* gridwit_outside();
}

namespace std {
template <class _Tp> constexpr _Tp __gcd(_Tp __a, _Tp __b) {
  return __b == 0 ? __a : std::__gcd<_Tp>(__b, __a % __b);
}
template <class _Tp> constexpr _Tp __lg(_Tp __n) { return 63 - __builtin_clzll(__n); }
}  // namespace std

// Many programs depend on the order in which sort and priority_queue leave equal elements. These
// leave them in the same order as libstdc++.
namespace __gnu_order {

template <class _It> constexpr auto __take(_It __at) {
  return static_cast<__remove_reference_t(decltype(*__at))&&>(*__at);
}

template <class _It> constexpr void __exchange(_It __a, _It __b) {
  auto __held = __gnu_order::__take(__a);
  *__a = __gnu_order::__take(__b);
  *__b = __gnu_order::__take(&__held);
}

// The hole sinks to a leaf, to the right on a tie, and `__value` rises from there.
template <class _It, class _Tp, class _Less>
constexpr void __sift(_It __heap, int __top, int __size, _Tp __value, _Less& __less) {
  int __hole = __top;
  for (int __child = 2 * __hole + 2; __child <= __size; __child = 2 * __hole + 2) {
    if (__child == __size || __less(__heap[__child], __heap[__child - 1])) --__child;
    __heap[__hole] = __gnu_order::__take(__heap + __child);
    __hole = __child;
  }
  for (; __hole > __top && __less(__heap[(__hole - 1) / 2], __value); __hole = (__hole - 1) / 2) {
    __heap[__hole] = __gnu_order::__take(__heap + (__hole - 1) / 2);
  }
  __heap[__hole] = __gnu_order::__take(&__value);
}

template <class _It, class _Less> constexpr void __pop_heap(_It __first, _It __last, _Less& __less) {
  if (__last - __first < 2) return;
  auto __value = __gnu_order::__take(--__last);
  *__last = __gnu_order::__take(__first);
  __gnu_order::__sift(__first, 0, __last - __first, __gnu_order::__take(&__value), __less);
}

template <class _It, class _Less> constexpr void __make_heap(_It __first, _It __last, _Less& __less) {
  for (int __top = (__last - __first) / 2; __top-- > 0;) {
    __gnu_order::__sift(__first, __top, __last - __first, __gnu_order::__take(__first + __top), __less);
  }
}

// A comparison such as <= makes libstdc++ run off the range, with results that cannot be foreseen.
constexpr void __require(bool __inside) {
  if (!__inside) gridwit_assertion("sort() with a comparison that is true of equal elements");
}

// Quicksort down to runs of 16, around the median of three. Heapsort if that goes too deep.
template <class _It, class _Less>
constexpr void __partition(_It __begin, _It __end, _It __first, _It __last, int __depth, _Less& __less) {
  while (__last - __first > 16) {
    if (__depth-- == 0) {
      __gnu_order::__make_heap(__first, __last, __less);
      for (; __last != __first; --__last) __gnu_order::__pop_heap(__first, __last, __less);
      return;
    }
    _It __a = __first + 1, __b = __first + (__last - __first) / 2, __c = __last - 1;
    const bool __rising = __less(*__a, *__b);
    _It __low = __rising ? __a : __b, __high = __rising ? __b : __a;
    __gnu_order::__exchange(__first, __less(*__high, *__c) ? __high : __less(*__low, *__c) ? __c : __low);
    _It __left = __first + 1, __right = __last;
    for (;; __gnu_order::__exchange(__left++, __right)) {
      for (; __require(__left != __end), __less(*__left, *__first); ++__left) {}
      do __require(__right != __begin); while (__less(*__first, *--__right));
      if (!(__left < __right)) break;
    }
    __gnu_order::__partition(__begin, __end, __left, __last, __depth, __less);
    __last = __left;
  }
}

template <class _It, class _Less> constexpr void __sort(_It __first, _It __last, _Less& __less) {
  if (__first == __last) return;
  __gnu_order::__partition(__first, __last, __first, __last, 2 * std::__lg(int(__last - __first)), __less);
  for (_It __next = __first + 1; __next != __last; ++__next) {
    const bool __least = __next - __first < 16 && __less(*__next, *__first);
    auto __value = __gnu_order::__take(__next);
    _It __hole = __next;
    for (; __least ? __hole != __first : (__require(__hole != __first), bool(__less(__value, *(__hole - 1)))); --__hole) {
      *__hole = __gnu_order::__take(__hole - 1);
    }
    *__hole = __gnu_order::__take(&__value);
  }
}

}  // namespace __gnu_order
