#pragma once

// The message table: what `debug` adds to the judge's report.

#include "base/message.hpp"

namespace gridwit::app::say {

inline constexpr Phrase fault_heading{"Lines at fault ({0})", "틀린 줄 ({0})"};
inline constexpr Phrase suspects_heading{"Lines to check, the likeliest first ({0})",
                                         "확인할 줄, 가능성이 높은 순서 ({0})"};
inline constexpr Phrase why_heading{"Why", "이유"};
inline constexpr Phrase also_heading{"Also seen", "함께 발견한 것"};
inline constexpr Phrase patch_heading{"Patch, which passed {0} fresh cases",
                                      "수정안 (새 케이스 {0}개 통과)"};
inline constexpr Phrase bare_patch_heading{"Patch", "수정안"};
inline constexpr Phrase patch_on_few_cases{
    "This problem has few cases. The patch passes them all, but may only suit those.",
    "이 문제는 케이스가 적습니다. 수정안이 모두 통과하기는 했지만, 그 케이스에만 맞는 것일 수 "
    "있습니다."};
inline constexpr Phrase patch_is_shortcut{
    "This patch only switches a shortcut off. The program is right without it, but slower.",
    "이 수정안은 가지치기를 끄기만 합니다. 가지치기가 없으면 답은 맞지만 더 느려집니다."};
inline constexpr Phrase patch_held_back{
    "There is a patch that passed every case tried. To see it, run this again without --hint.",
    "시도한 케이스를 모두 통과한 수정안이 있습니다. 보려면 --hint 없이 다시 실행하세요."};

inline constexpr Phrase cannot_tell_line{
    "gridwit cannot tell which line is at fault, and found no patch. Follow the counterexample by "
    "hand.",
    "어느 줄이 틀렸는지는 알 수 없고, 수정안도 찾지 못했습니다. 반례를 손으로 따라가 보세요."};
inline constexpr Phrase no_patch_found{"No small patch was found that passes every case.",
                                       "모든 케이스를 통과하는 작은 수정안은 찾지 못했습니다."};
inline constexpr Phrase debug_interrupted{"The search was interrupted.", "탐색을 중단했습니다."};
inline constexpr Phrase debug_needs_compiling{
    "Only a program that compiles can be debugged. Mend the first error above, then try again.",
    "컴파일되는 프로그램만 디버깅할 수 있습니다. 위의 첫 번째 오류를 고치고 다시 실행하세요."};
inline constexpr Phrase debug_needs_source{
    "Lines and patches need a source file in C, C++, Java, Python or JavaScript.",
    "틀린 줄과 수정안은 C, C++, Java, Python, JavaScript 소스 파일에서만 찾을 수 있습니다."};
inline constexpr Phrase debug_source_too_large{
    "The file is too large to debug: the limits are {0} bytes and {1} levels of nesting.",
    "파일이 너무 커서 디버깅할 수 없습니다. 크기는 {0}바이트, 중첩은 {1}단계까지입니다."};
inline constexpr Phrase debug_source_partly_read{
    "A part of the file could not be parsed, such as a loop written with a macro.",
    "매크로로 쓴 반복문처럼, 구문을 분석하지 못한 부분이 파일에 있습니다."};
inline constexpr Phrase debug_one_file{"Of the program's files, only {0} was examined.",
                                       "프로그램의 파일 중 {0}만 살펴보았습니다."};

}  // namespace gridwit::app::say
