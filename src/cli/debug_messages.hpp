#pragma once

// The message table: the options and notices of `debug`.

#include "base/message.hpp"

namespace gridwit::cli::say {

inline constexpr Phrase debug_summary{"point at the lines at fault, and offer a tested patch",
                                      "틀린 줄을 짚어 주고, 검증한 수정안을 제안합니다"};
inline constexpr Phrase debug_seconds_help{"time to spend, judging included (default: 60)",
                                           "채점을 포함해 쓸 시간(초) (기본값: 60)"};
inline constexpr Phrase debug_json_help{"one JSON object, with lines, cause and patch",
                                        "lines, cause, patch를 담은 JSON 한 줄"};
inline constexpr Phrase debug_html_help{"write a page with the source, the patch and a replay",
                                        "소스, 수정안, 재생을 담은 웹 페이지로 저장"};
inline constexpr Phrase debug_fixed_help{"write the patched program, if there is one",
                                         "수정안이 있으면 고친 프로그램을 저장"};
inline constexpr Phrase debug_hint_help{"show where and what kind of fault, but not the patch",
                                        "수정안은 숨기고 위치와 실수의 종류만 표시"};

inline constexpr Phrase debug_suggestion{"To find the line at fault, and a patch:\n  {0}",
                                         "틀린 줄과 수정안을 찾으려면:\n  {0}"};
inline constexpr Phrase debug_takes_one{
    "debug takes one program, but {0} were found. To judge many, use gridwit judge",
    "debug에는 프로그램을 하나만 줄 수 있는데 {0}개를 찾았습니다. 여러 개는 gridwit judge로 "
    "채점하세요"};
inline constexpr Phrase debug_needs_program{
    "no program, expected one such as my_solution.py",
    "프로그램이 없습니다. my_solution.py 같은 파일을 하나 주세요"};
inline constexpr Phrase fixed_with_hint{
    "{0} was not written, as --hint holds the patch back",
    "--hint 옵션이 수정안을 숨기므로 파일을 저장하지 않았습니다: {0}"};
inline constexpr Phrase fixed_without_patch{"{0} was not written, as there is no patch",
                                            "수정안이 없어서 파일을 저장하지 않았습니다: {0}"};

inline constexpr Phrase status_observing{"watching the program run, {0} s",
                                         "실행을 관찰하는 중, {0}초"};
inline constexpr Phrase status_repairing{"looking for a patch: {0} edits tried, {1} s",
                                         "수정안 찾는 중: 수정 {0}개 시도, {1}초"};
inline constexpr Phrase status_verifying{"testing a patch, {0} s", "수정안 검증 중, {0}초"};

}  // namespace gridwit::cli::say
