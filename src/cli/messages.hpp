#pragma once

// The message table: help and usage errors.

#include "base/message.hpp"

namespace gridwit::cli::say {

inline constexpr Phrase tagline{
    "solves three grid puzzles exactly, and finds the input that breaks your program",
    "세 가지 격자 퍼즐의 정답을 구하고, 내 프로그램의 반례를 찾아 줍니다"};
inline constexpr Phrase streams{
    "No FILE, or -, means standard input. Warnings and progress go to standard error.",
    "FILE이 없거나 -이면 표준 입력을 읽습니다. 경고와 진행 상황은 표준 오류로 나갑니다."};
inline constexpr Phrase commands_heading{"Commands", "명령"};
inline constexpr Phrase puzzles_heading{"Puzzles", "퍼즐"};
inline constexpr Phrase options_heading{"Options", "옵션"};
inline constexpr Phrase examples_heading{"Examples", "예시"};
inline constexpr Phrase status_heading{"Exit status", "종료 코드"};
inline constexpr Phrase statuses{
    "0 success, 1 illegal plan or failing program, 2 bad usage or input, 3 stopped before the "
    "proof",
    "0 성공, 1 규칙에 어긋난 풀이나 틀린 프로그램, 2 잘못된 사용법이나 입력, 3 증명 전에 중단"};
inline constexpr Phrase lang_help{"the language of messages (default: by the locale)",
                                  "메시지 언어 (기본값: 로캘을 따름)"};
inline constexpr Phrase help_help{"show help; after a command, its options",
                                  "도움말 보기. 명령 뒤에 쓰면 그 명령의 옵션"};
inline constexpr Phrase version_help{"show the version", "버전 보기"};

inline constexpr Phrase unknown_command{"unknown command '{0}', expected one of: {1}",
                                        "'{0}' 명령은 없습니다. 쓸 수 있는 명령: {1}"};
inline constexpr Phrase unknown_puzzle{"unknown puzzle '{0}', expected one of: {1}",
                                       "'{0}' 퍼즐은 없습니다. 쓸 수 있는 퍼즐: {1}"};
inline constexpr Phrase puzzle_missing{"`{0}` needs a puzzle, one of: {1}",
                                       "`{0}` 뒤에 퍼즐 이름이 필요합니다: {1}"};
inline constexpr Phrase unknown_option{"unknown option '{0}'; see gridwit --help",
                                       "'{0}' 옵션은 없습니다. gridwit --help를 보세요"};
inline constexpr Phrase option_needs_value{"{0} needs a value", "{0} 뒤에 값이 필요합니다"};
inline constexpr Phrase option_not_here{
    "--{0} does not apply to `{1} {2}`; see gridwit {1} --help",
    "--{0} 옵션은 `{1} {2}`에 쓸 수 없습니다. gridwit {1} --help를 보세요"};
inline constexpr Phrase one_file_only{"found a second file '{0}', expected one",
                                      "두 번째 파일 '{0}'이(가) 있습니다. 파일은 하나만 받습니다"};
inline constexpr Phrase output_is_input{
    "--{0} {1} would overwrite an input, expected another name",
    "--{0} {1}은(는) 입력 파일을 덮어씁니다. 다른 이름을 쓰세요"};
inline constexpr Phrase outputs_collide{
    "--{0} and --{1} would both write to {2}, expected a place for each",
    "--{0} 옵션과 --{1} 옵션이 모두 {2}에 씁니다. 서로 다른 곳을 지정하세요"};
inline constexpr Phrase standard_output{"standard output", "표준 출력"};
inline constexpr Phrase out_of_memory{"stopped: the system has no more memory to give",
                                      "중단했습니다. 시스템의 메모리가 부족합니다"};

inline constexpr Phrase solve_summary{"print the best answer of every case",
                                      "모든 케이스의 정답을 출력합니다"};
inline constexpr Phrase solve_json_help{"one JSON object per case, with the plan and the bound",
                                        "케이스마다 풀이와 한계값을 담은 JSON 한 줄"};
inline constexpr Phrase threads_help{"threads to use (default: all cores)",
                                     "사용할 스레드 수 (기본값: 모든 코어)"};
inline constexpr Phrase time_limit_help{"stop a case after this long, with the best plan so far",
                                        "케이스마다 이 시간이 지나면 그때까지의 최선으로 중단"};
inline constexpr Phrase memory_limit_help{"memory for the search (default: half of the machine's)",
                                          "탐색에 쓸 메모리 (기본값: 전체의 절반)"};
inline constexpr Phrase reference_help{"use the plain textbook algorithm",
                                       "교과서식 기본 풀이로 풀기"};
inline constexpr Phrase tier_help{"force one tier of vector code (default: the best available)",
                                  "벡터 명령어 단계 지정 (기본값: 가능한 최고 단계)"};
inline constexpr Phrase tier_unavailable{
    "this processor cannot run --tier {0}, expected {1} or lower",
    "이 프로세서에서는 --tier {0} 단계를 쓸 수 없습니다. {1} 이하여야 합니다"};
inline constexpr Phrase progress{"searching: best {0}, bound {1}, {2}.{3} s",
                                 "탐색 중: 현재 최선 {0}, 한계값 {1}, {2}.{3}초"};
inline constexpr Phrase no_limit{
    "gridwit: this search has no time limit, and may take up to {0} MiB of memory. Ctrl-C stops it "
    "with the best plan so far; --time-limit and --memory-limit set limits",
    "gridwit: 이 탐색은 시간 제한이 없고 메모리를 {0} MiB까지 쓸 수 있습니다. Ctrl-C를 누르면 "
    "그때까지의 최선을 내고 멈춥니다. 제한은 --time-limit, --memory-limit으로 정합니다"};

inline constexpr Phrase verify_summary{"play a plan by the rules and print its score",
                                       "풀이를 규칙대로 실행해 점수를 출력합니다"};
inline constexpr Phrase plan_help{"moves such as URDL, columns such as 0,2,4, or @FILE",
                                  "URDL 같은 이동, 0,2,4 같은 열 번호, 또는 @FILE"};
inline constexpr Phrase plan_missing{"`verify` needs --plan PLAN",
                                     "`verify`에는 --plan PLAN이 필요합니다"};

inline constexpr Phrase show_summary{"replay the best plan step by step, with the reason for each",
                                     "최적 풀이를 한 단계씩, 이유와 함께 보여 줍니다"};
inline constexpr Phrase show_plan_help{"replay your own plan beside it: URDL, 0,2,4, or @FILE",
                                       "내 풀이를 나란히 재생: URDL, 0,2,4 또는 @FILE"};
inline constexpr Phrase show_html_help{"write one page that works offline",
                                       "오프라인에서 열리는 웹 페이지 하나로 저장"};
inline constexpr Phrase show_search_help{"open with the textbook search spreading (maze)",
                                         "BFS가 퍼져 나가는 과정부터 보기 (maze)"};

}  // namespace gridwit::cli::say
