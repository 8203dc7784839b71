#pragma once

// The message table: what the debugger has seen a program do.

#include "base/message.hpp"

namespace gridwit::debug::say {

// crash.cpp and crash_report.cpp

inline constexpr Phrase crash_on_line{"On line {0}, {1}", "{0}번째 줄에서 {1}"};
inline constexpr Phrase crash_with_message{"Line {0} stops the program with {1}.",
                                           "{0}번째 줄에서 오류가 나서 프로그램이 멈춥니다: {1}"};
inline constexpr Phrase crash_recursion_limit{
    "calls nest deeper than Python allows. Check that the recursion ends; if it only runs deep, "
    "raise the limit with sys.setrecursionlimit().",
    "재귀 호출이 Python의 한도보다 깊어집니다. 재귀가 끝나는지 확인하고, 깊을 뿐이라면 "
    "sys.setrecursionlimit()으로 한도를 늘리세요."};
inline constexpr Phrase crash_stack_overflow{
    "the stack overflows. Check that the recursion ends, and that no huge array is a local.",
    "스택이 넘칩니다. 재귀가 끝나는지, 큰 배열을 지역 변수로 두지 않았는지 확인하세요."};
inline constexpr Phrase crash_empty{"an item is taken from a queue or list that is empty.",
                                    "비어 있는 큐나 리스트에서 원소를 꺼냅니다."};
inline constexpr Phrase crash_end_of_input{"the program reads past the end of the input.",
                                           "입력이 끝났는데도 더 읽으려고 합니다."};
inline constexpr Phrase crash_not_a_number{"something that is not a number is read as one.",
                                           "수가 아닌 것을 수로 읽으려고 합니다."};
inline constexpr Phrase crash_index{"an index is outside its array or list.",
                                    "인덱스가 배열이나 리스트의 범위를 벗어납니다."};
inline constexpr Phrase crash_no_object{
    "a value is used that is not there (null, None or undefined).",
    "없는 값(null, None, undefined)을 사용합니다."};
inline constexpr Phrase crash_no_value{"a name is used before it has been given a value.",
                                       "값을 넣은 적이 없는 이름을 사용합니다."};
inline constexpr Phrase crash_no_return{
    "the function ends without a return, though its type says that it returns a value.",
    "값을 반환해야 하는 함수가 return 없이 끝납니다."};
inline constexpr Phrase crash_overflow{"a number grows too large for its type.",
                                       "수가 자료형의 범위를 넘습니다."};
inline constexpr Phrase crash_shift{"a number is shifted by a negative or too large amount.",
                                    "음수이거나 너무 큰 수만큼 비트를 시프트합니다."};
inline constexpr Phrase crash_division{"a number is divided by zero.", "0으로 나눕니다."};
inline constexpr Phrase crash_dangling{
    "something is used after it is gone, such as a reference to an item that has been popped.",
    "pop한 원소의 참조처럼 이미 사라진 것을 사용합니다."};
inline constexpr Phrase index_out_of_range{
    "On line {0}, {1} has size {2}, but the index {3} is {4}.",
    "{0}번째 줄에서 {1}의 크기는 {2}인데 인덱스 {3}의 값이 {4}입니다."};
inline constexpr Phrase constant_out_of_range{
    "On line {0}, {1} has size {2}, so it has no item {3}.",
    "{0}번째 줄에서 {1}의 크기는 {2}인데 {3}번 원소를 찾습니다."};
inline constexpr Phrase index_into_empty{
    "On line {0}, an item of {1} is used, but that is empty.",
    "{0}번째 줄에서 {1}의 원소를 쓰려고 하지만, 비어 있습니다."};
inline constexpr Phrase array_made_on{
    "Either the index goes too far, or {0} is made too small on line {1}.",
    "인덱스가 너무 커졌거나, {1}번째 줄에서 {0}의 크기를 너무 작게 잡았습니다."};
inline constexpr Phrase undefined_behaviour{
    "C and C++ do not stop there, but may go on with any value.",
    "C와 C++는 이때 멈추지 않고 엉뚱한 값으로 계속 실행하기도 합니다."};
inline constexpr Phrase undefined_but_passing{
    "Mend that too, but it also happens on cases that the program passes, so it may not be why "
    "the answer is wrong.",
    "고쳐야 하지만, 통과하는 케이스에서도 일어나므로 오답의 원인은 아닐 수 있습니다."};

// hot_loop.cpp

inline constexpr Phrase loop_never_ends{
    "The loop on line {0} never ends: it keeps coming back to exactly the same state{1}.",
    "{0}번째 줄의 반복문이 끝나지 않습니다. 똑같은 상태{1}가 계속 되풀이됩니다."};
inline constexpr Phrase value_keeps_growing{
    "The search on line {0} does not seem to end: on a tiny case, {1} has reached {2} and is still "
    "growing. It goes round the same places, so remember where it has been.",
    "{0}번째 줄의 탐색이 끝나지 않는 것 같습니다. 아주 작은 입력인데도 {1}의 값이 {2}까지 계속 "
    "커집니다. 같은 곳을 맴돌고 있으니 방문한 곳을 기록하세요."};
inline constexpr Phrase loop_repeats{
    "In one search, the loop on line {0} took {1} {2}. Once is enough: mark each state as visited "
    "when it is added, and skip those that are marked.",
    "{0}번째 줄의 반복문이 탐색 한 번에 같은 상태를 {2} 꺼냈습니다: {1}. 한 번이면 충분합니다. "
    "상태를 넣을 때 방문 표시를 하고, 표시된 상태는 건너뛰세요."};
inline constexpr Phrase call_repeats{
    "In one search, {0} was called with {1} {2}. Skip the states that it has seen, and the calls "
    "that cannot improve the answer.",
    "탐색 한 번에 {0} 함수가 같은 인자로 {2} 호출되었습니다: {1}. 이미 본 상태와 답을 더 좋게 "
    "만들 수 없는 호출은 건너뛰세요."};
inline constexpr Phrase so_many_times{"{0} times", "{0}번"};
inline constexpr Phrase at_least_times{"at least {0} times", "{0}번 이상"};
inline constexpr Phrase loop_is_hot{
    "The time goes into the loop on line {0}, which runs {1} rounds or more each time.",
    "시간은 {0}번째 줄의 반복문에서 쓰입니다. 한 번 시작하면 {1}번 넘게 반복합니다."};
inline constexpr Phrase function_is_hot{
    "The time goes into {0}, which calls itself {1} times or more in one search. Skip the calls "
    "that change nothing or cannot improve the answer.",
    "시간은 {0} 함수에서 쓰입니다. 탐색 한 번에 재귀 호출을 {1}번 넘게 합니다. 아무것도 바꾸지 "
    "않거나 답을 더 좋게 만들 수 없는 호출은 건너뛰세요."};
inline constexpr Phrase other_case_heading{"That was seen on this case",
                                           "위 내용은 이 입력에서 관찰했습니다"};

// plain_cases.cpp

inline constexpr Phrase looks_unfinished{"The program looks unfinished.",
                                         "아직 완성하지 않은 프로그램으로 보입니다."};
inline constexpr Phrase never_called{"The function {0} on line {1} is never called.",
                                     "{1}번째 줄의 {0} 함수를 어디에서도 호출하지 않습니다."};
inline constexpr Phrase only_reads{"It has no search or simulation that runs.",
                                   "실행되는 탐색이나 시뮬레이션이 없습니다."};
inline constexpr Phrase never_prints{"It prints nothing: the answer must go to standard output.",
                                     "아무것도 출력하지 않습니다. 답을 표준 출력으로 내보내세요."};
inline constexpr Phrase prints_nothing_here{
    "On this case it ends without reaching a line that prints the answer.",
    "이 입력에서는 답을 출력하는 줄에 닿지 못하고 끝납니다."};
inline constexpr Phrase input_never_read{
    "It never reads the input, so it gives every case the same answer.",
    "입력을 읽지 않아서 모든 케이스에 같은 답을 냅니다."};
inline constexpr Phrase input_never_used{
    "{0} is read on line {1} and never used, though the answer depends on it.",
    "{1}번째 줄에서 읽은 {0}의 값을 쓰지 않습니다. 답은 이 값에 따라 달라집니다."};
inline constexpr Phrase prints_more{"Line {0} prints something besides the answer.",
                                    "{0}번째 줄이 답이 아닌 것을 출력합니다."};
inline constexpr Phrase prints_more_and_fails{
    "Line {0} prints something besides the answer. Remove that first; it may not be the only "
    "fault.",
    "{0}번째 줄이 답이 아닌 것을 출력합니다. 이것부터 지우세요. 다른 실수가 더 있을 수 있습니다."};

// states.cpp

inline constexpr Phrase state_written_on{"Line {0} wrote that into {1}.",
                                         "{0}번째 줄이 {1}에 그렇게 기록했습니다."};
inline constexpr Phrase state_seen_on{"That is {1} when it reaches line {0}.",
                                      "{0}번째 줄에 이르렀을 때 {1}의 내용입니다."};

}  // namespace gridwit::debug::say
