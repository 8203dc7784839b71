#pragma once

// The message table: the options and notices of `judge auto`.

#include "base/message.hpp"

namespace gridwit::cli::say {

inline constexpr Phrase auto_dry_run_help{
    "with `judge auto PATH...`, which reads each file's problem from its path: only list them",
    "경로를 보고 문제를 찾는 `judge auto PATH...`에서, 채점하지 않고 목록만 출력"};
inline constexpr Phrase auto_dry_run{"would be judged", "채점 대상입니다"};
inline constexpr Phrase auto_helper{"part of another program", "다른 프로그램의 일부입니다"};
inline constexpr Phrase auto_never_right{
    "fails nearly every case of {0}, so may be misnamed; if not, try: gridwit judge {0} FILE",
    "{0}번의 케이스를 거의 모두 틀려, 파일 이름이 잘못되었을 수 있습니다. "
    "{0}번 풀이가 맞다면: gridwit judge {0} FILE"};
inline constexpr Phrase auto_no_sources{
    "there is no program to judge; for a whole repository: gridwit judge auto .",
    "채점할 프로그램이 없습니다. 저장소 전체를 채점하려면: gridwit judge auto ."};
inline constexpr Phrase auto_list_too_long{"the list of paths is longer than {0} MiB",
                                           "경로 목록이 {0} MiB보다 깁니다"};
inline constexpr Phrase auto_status{"problem {0}: {1} of {2} files done, {3} s",
                                    "{0}번 채점 중: 파일 {2}개 중 {1}개 완료, {3}초"};

}  // namespace gridwit::cli::say
