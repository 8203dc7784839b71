#pragma once

// The message table: notes on students' habits.

#include "base/message.hpp"

namespace gridwit::judge::say {

inline constexpr Phrase note_at_line{"{0}, line {1}: {2}", "{0} {1}번째 줄: {2}"};

inline constexpr Phrase not_in_gcc{
    "`{0}` does not exist in the judge's compiler (gcc). Write `{1}` instead.",
    "채점 컴파일러(gcc)에는 `{0}`이(가) 없습니다. 대신 이렇게 쓰세요: `{1}`"};
inline constexpr Phrase windows_header{
    "`{0}` belongs to Visual Studio or Windows. Remove this line, and include the standard headers "
    "that you need.",
    "`{0}` 헤더는 Visual Studio나 Windows 전용입니다. 이 줄을 지우고 필요한 표준 헤더를 직접 "
    "include 하세요."};
inline constexpr Phrase header_forgotten{
    "`{0}` needs `#include {1}`, even if your own compiler lets it pass.",
    "`{0}`을(를) 쓰려면 `#include {1}` 줄이 필요합니다. 내 컴파일러에서는 없어도 통과할 수 "
    "있습니다."};
inline constexpr Phrase main_returns_int{
    "Write `int main` in place of `void main`, and end it with `return 0;`.",
    "`void main` 대신 `int main`을 쓰고, 마지막에 `return 0;`을 넣으세요."};
inline constexpr Phrase library_has_name{
    "The standard library already uses the name `{0}`. Rename yours, for example to `my_{0}`.",
    "`{0}`은(는) 표준 라이브러리가 이미 쓰는 이름입니다. `my_{0}`처럼 다른 이름으로 바꾸세요."};
inline constexpr Phrase return_missing{
    "The compiler warns: \"{0}\". A C++ function that ends here without `return` may crash or run "
    "on. Return a value, or make the function `void`.",
    "컴파일러 경고: \"{0}\". C++ 함수가 `return` 없이 여기서 끝나면 프로그램이 죽거나 멈추지 않을 "
    "수 있습니다. 값을 반환하거나 함수를 `void`로 바꾸세요."};
inline constexpr Phrase module_missing{
    "`{0}` is not in the standard library, and the original judge lacks it too. Remove the import; "
    "an editor may have added it by itself.",
    "`{0}`은(는) 표준 라이브러리에 없고, 원래 채점 사이트에도 없습니다. 이 import를 지우세요. "
    "편집기가 자동으로 넣은 줄일 수도 있습니다."};
inline constexpr Phrase file_not_there{
    "It opens a file that the judge does not have. Read standard input instead.",
    "채점 환경에 없는 파일을 열고 있습니다. 파일 대신 표준 입력을 읽으세요."};
inline constexpr Phrase recursion_too_deep{
    "Python stops at about 1,000 nested calls. If the recursion does end, add "
    "`sys.setrecursionlimit(10**6)`.",
    "Python은 재귀 깊이가 약 1,000을 넘으면 멈춥니다. 끝나는 재귀가 맞다면 "
    "`sys.setrecursionlimit(10**6)`을 추가하세요."};

}  // namespace gridwit::judge::say
