#pragma once

// The message table: the options and notices of `judge` and `gen`.

#include "base/message.hpp"

namespace gridwit::cli::say {

inline constexpr Phrase judge_summary{
    "find the smallest input that breaks a program, and name the mistake",
    "프로그램의 가장 작은 반례를 찾고 틀린 이유를 알려 줍니다"};
inline constexpr Phrase judge_json_help{"one JSON object per program", "프로그램마다 JSON 한 줄"};
inline constexpr Phrase judge_seconds_help{"time to spend on each program (default: 20)",
                                           "프로그램 하나에 쓸 시간(초) (기본값: 20)"};
inline constexpr Phrase judge_html_help{"write a page that replays each counterexample",
                                        "반례마다 과정을 재생하는 웹 페이지로 저장"};
inline constexpr Phrase judge_markdown_help{"write the table and the counterexamples as Markdown",
                                            "결과 표와 반례를 Markdown으로 저장"};
inline constexpr Phrase judge_csv_help{"write the table for a spreadsheet",
                                       "결과 표를 엑셀용 CSV로 저장"};
inline constexpr Phrase judge_cases_help{
    "first run the cases in this file, or this folder's .in and .txt files",
    "이 파일(또는 이 폴더의 .in, .txt 파일)의 케이스를 먼저 실행"};
inline constexpr Phrase judge_save_help{
    "keep counterexamples in this folder, as .in and .out pairs",
    "반례를 이 폴더에 .in, .out 쌍으로 저장"};
inline constexpr Phrase judge_watch_help{"judge again each time that a program is saved",
                                         "프로그램을 저장할 때마다 다시 채점"};
inline constexpr Phrase judge_fresh_help{"start a new process for every case (slower)",
                                         "케이스마다 새 프로세스로 실행 (더 느림)"};
inline constexpr Phrase judge_cmd_help{
    "judge this command, or run each file with it",
    "이 명령을 채점. 파일을 함께 주면 이 명령으로 각 파일을 실행"};
inline constexpr Phrase judge_problems_help{
    "PUZZLE may be a problem's folder, or its number in DIR (or GRIDWIT_PROBLEMS)",
    "PUZZLE 자리에 문제 폴더나, DIR(또는 GRIDWIT_PROBLEMS)에 있는 문제 번호를 씁니다"};
inline constexpr Phrase fewer_cases{"warning: the problem has cases for only {0} of these numbers",
                                    "경고: 요청한 번호 중 {0}개에만 케이스가 있습니다"};
inline constexpr Phrase status_building_problem{"building the programs of problem {0}",
                                                "문제 {0}의 프로그램을 빌드하는 중"};
inline constexpr Phrase judge_pypy_help{"run Python with PyPy", "Python 코드를 PyPy로 실행"};
inline constexpr Phrase judge_seed_help{"try another series of cases (default: 0)",
                                        "다른 케이스들로 채점 (기본값: 0)"};
inline constexpr Phrase judge_no_sandbox_help{"let programs use the network and write anywhere",
                                              "격리하지 않고 실행 (네트워크와 파일 쓰기 허용)"};

inline constexpr Phrase files_passed_over{
    "warning: files not judged, as their language is not known (see --cmd): {0}",
    "경고: 지원하는 언어가 아니어서 채점하지 않은 파일이 있습니다 (--cmd 참고): {0}"};
inline constexpr Phrase and_more_files{"{0} and {1} more", "{0} 외 {1}개"};
inline constexpr Phrase output_is_a_program{
    "--{0} would overwrite the program {1}, expected a name for the report",
    "--{0} 옵션이 프로그램 파일을 덮어쓰게 됩니다: {1}. 결과를 저장할 파일 이름을 주세요"};
inline constexpr Phrase judging_interrupted{"stopped: {0} of {1} programs were judged",
                                            "중단했습니다. 프로그램 {1}개 중 {0}개를 채점했습니다"};

inline constexpr Phrase no_case_files{
    "--cases: found no .in file in {0}, nor a .txt file with a case",
    "--cases: {0}에 .in 파일도, 케이스가 든 .txt 파일도 없습니다"};
inline constexpr Phrase case_saved{"saved the counterexample as {0}", "반례를 저장했습니다: {0}"};
inline constexpr Phrase watching{"Waiting for the next save. Ctrl-C ends.",
                                 "다시 저장하면 채점합니다. 끝내려면 Ctrl-C를 누르세요."};
inline constexpr Phrase judging_again{"----- judging again -----", "----- 다시 채점합니다 -----"};

inline constexpr Phrase report_title{"{0} · judge's report", "{0} · 채점 결과"};
inline constexpr Phrase debug_report_title{"{0} · debug report", "{0} · 디버그 결과"};

inline constexpr Phrase status_compiling{"compiling, {0} s", "컴파일 중, {0}초"};
inline constexpr Phrase status_searching{"searching: {0} cases, {1} s",
                                         "반례 찾는 중: 케이스 {0}개, {1}초"};
inline constexpr Phrase status_shrinking{"shrinking the counterexample, {0} s",
                                         "반례 줄이는 중, {0}초"};
inline constexpr Phrase status_naming{"looking for the cause, {0} s", "원인 찾는 중, {0}초"};
inline constexpr Phrase status_class{"judged {0} of {1} programs: {2} cases, {3} s",
                                     "채점 중 ({0}/{1}): 케이스 {2}개, {3}초"};

inline constexpr Phrase gen_summary{"print test cases, the same that judge uses",
                                    "judge가 쓰는 것과 같은 테스트 케이스 만들기"};
inline constexpr Phrase gen_seed_help{"the number of the first case (default: 0)",
                                      "첫 케이스의 번호 (기본값: 0)"};
inline constexpr Phrase gen_count_help{"how many cases (default: 1)", "케이스 개수 (기본값: 1)"};
inline constexpr Phrase gen_out_help{"write NAME.in and NAME.out pairs into this folder",
                                     "이 폴더에 NAME.in과 NAME.out 쌍으로 저장"};
inline constexpr Phrase gen_takes_no_file{
    "unexpected '{0}': gen takes --seed, --count and --out",
    "'{0}'은(는) 쓸 수 없습니다. gen에는 --seed, --count, --out을 쓰세요"};

}  // namespace gridwit::cli::say
