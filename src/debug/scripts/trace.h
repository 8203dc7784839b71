// Goes at the top of a C or C++ program, which is then built as C++ with trace.c. It includes
// nothing, since a header could clash with the program's names.
extern long gridwit_side, gridwit_room;
int gridwit_on(int probe);
void gridwit_put(const char* format, long long number = 0);
void gridwit_report(int probe);

namespace gridwit_trace {

// Of the overloads that fit, the one with the highest rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T> void put(const T& value);

template <class Iterator> void put_list(Iterator at, Iterator end) {
  gridwit_put("[");
  for (long count = 0; at != end && count < gridwit_side && gridwit_room > 0; ++at, ++count) put(*at);
  if (gridwit_room <= 0) gridwit_put("null");
  gridwit_put("]");
}
template <class T> auto put(const T& value, Rank<4>) -> decltype(void(value % 2)) {
  gridwit_put("%lld", value);
}
template <class T, unsigned long N> void put(const T (&array)[N], Rank<3>) {
  put_list(array, array + N);
}
// A table that is a parameter has lost its number of rows. It is taken to be square.
template <class T, unsigned long N> void put(T (*const& rows)[N], Rank<3>) {
  put_list(rows, rows + N);
}
template <class T> auto put(const T& list, Rank<2>) -> decltype(void(list.begin())) {
  put_list(list.begin(), list.end());
}
template <class T> auto put(const T& pair, Rank<1>) -> decltype(void(pair.second)) {
  gridwit_put("[");
  put(pair.first);
  put(pair.second);
  gridwit_put("]");
}
// A cell that is a struct most often has its value first.
template <class T> void put(const T& value, Rank<0>) {
  int first = 0;
  if (!__is_pod(T) || !__is_class(T) || sizeof value < sizeof first) return gridwit_put("null");
  __builtin_memcpy(&first, &value, sizeof first);
  gridwit_put("[%lld,null]", first);
}
template <class T> void put(const T& value) { put(value, Rank<4>()); }

template <class... T> void watch(int probe, const T&... values) {
  gridwit_room = 2000;
  gridwit_put("[");
  const int in_order[] = {0, (put(values), 0)...};
  gridwit_put("]");
  gridwit_report(probe + in_order[0]);
}

inline void check(int probe, long at, long size) {
  if (at < 0 || at >= size) watch(probe, at, size);
}
template <class T, unsigned long N, class Key>
void check(int probe, const T (&)[N], const Key& at, Rank<1>) {
  check(probe, at, N);
}
template <class T, class Key>  // A map's iterators cannot be subtracted.
auto check(int probe, const T& list, const Key& at, Rank<1>)
    -> decltype(void(list.end() - list.begin())) {
  check(probe, at, list.end() - list.begin());
}
template <class T, class Key> void check(int, const T&, const Key&, Rank<0>) {}

}  // namespace gridwit_trace

template <class T, class Key> Key gridwit_index(int probe, const T& array, Key at) {
  gridwit_trace::check(probe, array, at, gridwit_trace::Rank<1>());
  return at;
}
