#pragma once

// The message table: what only the page's core says.

#include "base/message.hpp"

namespace gridwit::web::say {

inline constexpr Phrase bad_request{"The page asked for something that gridwit cannot do: {0}",
                                    "gridwit이 할 수 없는 요청입니다: {0}"};
inline constexpr Phrase browser_out_of_memory{
    "This needs more memory than the browser gives. The gridwit command may have enough.",
    "브라우저가 주는 메모리로는 부족합니다. gridwit 명령으로 해 보세요."};
inline constexpr Phrase no_such_puzzle{"There is no puzzle called {0}.", "{0} 퍼즐은 없습니다."};
inline constexpr Phrase near_time_limit{
    "No wrong answer was found, but one run took {0} s here, and the limit is {1} s. Programs are "
    "slower in a browser, so this one may or may not be fast enough.",
    "틀린 답은 찾지 못했지만, 여기서 {0}초가 걸린 입력이 있습니다(제한 {1}초). 브라우저에서는 "
    "프로그램이 더 느리므로 실제로 시간 안에 끝나는지는 알 수 없습니다."};
inline constexpr Phrase memory_not_measured{
    "Memory is not measured here, so the program may also be over the limit of {0} MiB.",
    "여기서는 메모리를 재지 못하므로, 메모리 제한({0} MiB)을 넘는지는 알 수 없습니다."};
inline constexpr Phrase answer_not_proved{
    "This input is too hard to solve in a few seconds, so there is no right answer to compare "
    "with.",
    "몇 초 안에 풀기에는 너무 어려운 입력이라 비교할 정답이 없습니다."};
inline constexpr Phrase outside_limits{
    "This input is outside the problem's limits, so a right program need not handle it.",
    "문제의 제한을 벗어난 입력이므로, 맞는 프로그램도 처리하지 못할 수 있습니다."};

}  // namespace gridwit::web::say
