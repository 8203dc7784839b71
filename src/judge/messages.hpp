#pragma once

// The message table: the judge's reports.

#include "base/message.hpp"

namespace gridwit::judge::say {

inline constexpr Phrase verdict_ac{"accepted", "맞았습니다!!"};
inline constexpr Phrase verdict_wa{"wrong answer", "틀렸습니다"};
inline constexpr Phrase verdict_tle{"time limit exceeded", "시간 초과"};
inline constexpr Phrase verdict_mle{"memory limit exceeded", "메모리 초과"};
inline constexpr Phrase verdict_ole{"output limit exceeded", "출력 초과"};
inline constexpr Phrase verdict_rte{"runtime error", "런타임 에러"};
inline constexpr Phrase verdict_ce{"compile error", "컴파일 에러"};

inline constexpr Phrase too_few_cases{"too few cases to tell",
                                      "케이스가 너무 적어 판단할 수 없습니다"};
inline constexpr Phrase time_ran_out{
    "Cases passed: {0}. The time ran out before every kind of case had run, so the program may "
    "well be wrong. Give it more with --seconds.",
    "케이스 {0}개를 통과했지만, 모든 종류의 케이스를 돌리기 전에 시간이 끝났습니다. 틀린 "
    "프로그램일 수도 있으니 --seconds로 시간을 늘려 다시 채점하세요."};
inline constexpr Phrase passed_cases{
    "Cases passed: {0}. That is no proof: an input that was not tried may still break it.",
    "케이스 {0}개를 통과했습니다. 맞다는 증명은 아닙니다. 시험하지 않은 입력에 반례가 있을 수 "
    "있습니다."};
inline constexpr Phrase resources_used{
    "Slowest run {0} s of {1} s, peak memory {2} MiB of {3} MiB.",
    "최대 시간 {0}초 (제한 {1}초), 최대 메모리 {2} MiB (제한 {3} MiB)"};

inline constexpr Phrase counterexample_heading{"Counterexample", "반례"};
inline constexpr Phrase right_answer_label{"Right answer", "정답"};
inline constexpr Phrase best_plan_label{"Its plan", "정답의 풀이"};
inline constexpr Phrase program_output_label{"Program's output", "프로그램의 출력"};
inline constexpr Phrase empty_plan{"(no move is needed)", "(움직일 필요 없음)"};
inline constexpr Phrase nothing_printed{"(nothing)", "(없음)"};
inline constexpr Phrase stderr_heading{"End of standard error", "표준 오류의 끝부분"};

inline constexpr Phrase mistake_heading{"Mistake: {0} ({1})", "원인: {1} ({0})"};
inline constexpr Phrase symptom_label{"What it does", "증상"};
inline constexpr Phrase rule_label{"The rule", "규칙"};
inline constexpr Phrase fix_label{"How to mend it", "고치는 법"};
inline constexpr Phrase long_input_heading{
    "Counterexample, in part (`judge --save DIR` writes all {0} bytes)",
    "반례의 일부 (`judge --save DIR`로 {0}바이트 전체를 저장합니다)"};
inline constexpr Phrase cause_unknown{
    "The cause is unknown: no known mistake explains this program's answers.",
    "원인은 알 수 없습니다. 알려진 실수 중에는 이 프로그램의 출력을 설명하는 것이 없습니다."};
inline constexpr Phrase debug_prints_advice{
    "The answer is right, but debug prints spoil it. Remove them, or send them to standard error.",
    "답은 맞지만 디버그 출력이 섞여 있습니다. 디버그 출력을 지우거나 표준 오류로 보내세요."};
inline constexpr Phrase debug_prints_cell{"debug prints", "디버그 출력"};

inline constexpr Phrase output_varies{
    "Its output varies from run to run: on this input, {0} of {1} runs failed. Look for a variable "
    "that is never given a value, an index out of range, random numbers, or the order of a set.",
    "실행할 때마다 출력이 달라집니다. 이 입력으로 {1}번 실행해 {0}번 실패했습니다. 초기화하지 않은 "
    "변수, 범위를 벗어난 인덱스, 난수, set의 순서에 기대는 곳이 없는지 확인하세요."};
inline constexpr Phrase varies_cell{"output varies", "출력이 매번 다름"};
inline constexpr Phrase samsung_format{
    "It is written for the format of Samsung's SW Expert Academy: the number of test cases comes "
    "first, and an answer looks like \"#1 12\". Here the input is one case with no count before "
    "it, and the output is the answer alone.",
    "삼성 SW Expert Academy 형식(첫 줄에 테스트 케이스 개수, 출력은 \"#1 12\")으로 작성된 "
    "프로그램입니다. 이 문제는 개수 없이 케이스 하나만 주어지고, 답만 출력해야 합니다."};
inline constexpr Phrase samsung_format_cell{"SW Expert Academy's format", "SW Expert Academy 형식"};

inline constexpr Phrase too_slow{
    "It used more than {0} s of CPU time. Look for an endless loop, or a search that visits the "
    "same state again.",
    "CPU 시간 제한 {0}초를 넘겼습니다. 무한 루프나 같은 상태를 다시 방문하는 탐색이 없는지 "
    "확인하세요."};
inline constexpr Phrase too_idle{"It slept or waited for more than {0} s without finishing.",
                                 "{0}초가 넘도록 끝나지 않고 멈춰 있었습니다 (sleep 또는 대기)."};
inline constexpr Phrase pypy_advice{"If you submit it as PyPy, judge it with --pypy.",
                                    "PyPy로 제출하는 코드라면 --pypy 옵션으로 채점하세요."};
inline constexpr Phrase too_large{
    "It needed more than {0} MiB. Look for endless recursion, or a queue that takes the same state "
    "again.",
    "메모리 제한 {0} MiB를 넘겼습니다. 끝나지 않는 재귀나 같은 상태를 큐에 거듭 넣는 곳이 없는지 "
    "확인하세요."};
inline constexpr Phrase too_talkative{
    "It printed far more than one number. Look for a debug print, or a print in an endless loop.",
    "답은 수 하나인데 출력이 너무 많습니다. 디버그 출력이나 무한 루프 안의 출력이 없는지 "
    "확인하세요."};
inline constexpr Phrase exited_with{"It ended with exit status {0}, expected 0.",
                                    "종료 코드 {0}으로(로) 끝났습니다. 0이어야 합니다."};
inline constexpr Phrase killed_by{"It was ended by signal {0}.",
                                  "{0} 시그널을 받고 종료되었습니다."};
inline constexpr Phrase bad_access_advice{
    "That is usually an index out of range, an empty queue, or a function that lacks its return.",
    "보통 배열 범위를 벗어났거나, 빈 큐를 읽었거나, 함수에 return이 빠진 경우입니다."};
inline constexpr Phrase abort_advice{
    "That is usually a failed assert, an uncaught exception, or a write past the end of an array.",
    "보통 assert가 실패했거나, 예외를 잡지 않았거나, 배열 끝을 넘어 쓴 경우입니다."};
inline constexpr Phrase division_advice{"That is usually a division by zero.",
                                        "보통 0으로 나눈 경우입니다."};
inline constexpr Phrase compiler_stopped{
    "The compiler was stopped: it took too much time or memory.",
    "컴파일러가 시간이나 메모리를 너무 많이 써서 중단했습니다."};

inline constexpr Phrase not_judged{"not judged", "채점 안 함"};
inline constexpr Phrase problem_column{"problem", "문제"};
inline constexpr Phrase program_column{"program", "프로그램"};
inline constexpr Phrase verdict_column{"verdict", "결과"};
inline constexpr Phrase cases_column{"cases", "케이스"};
inline constexpr Phrase slowest_column{"slowest", "최대 시간"};
inline constexpr Phrase memory_column{"memory", "최대 메모리"};
inline constexpr Phrase mistake_column{"mistake", "원인"};
inline constexpr Phrase unknown_cell{"unknown", "알 수 없음"};
inline constexpr Phrase class_summary{
    "{0} of {1} accepted. AC is no proof: it says only that those cases passed.",
    "{1}개 중 {0}개가 맞았습니다. AC는 그 케이스들을 통과했다는 뜻일 뿐, 맞다는 증명은 아닙니다."};
inline constexpr Phrase class_undecided{
    " For {0} more there were too few cases to tell: give them more time with --seconds.",
    " {0}개는 케이스가 너무 적어 판단할 수 없습니다. --seconds로 시간을 늘리세요."};
inline constexpr Phrase class_not_judged{" Files not judged: {0}.", " 채점하지 않은 파일: {0}개."};
inline constexpr Phrase class_none_judged{"No file was judged.", "채점한 파일이 없습니다."};
inline constexpr Phrase class_advice{
    "For the counterexamples, judge one program alone, or add --html or --csv.",
    "반례를 보려면 프로그램 하나만 채점하거나 --html 또는 --csv 옵션을 쓰세요."};

inline constexpr Phrase surveyed{
    "Of {0} further cases, {1} fail. Judging by these:",
    "케이스 {0}개를 더 돌려 보니 {1}개에서 실패했습니다. 그 결과로 보면:"};
inline constexpr Phrase fails_every_case{"It fails on every case tried.",
                                         "시도한 모든 입력에서 실패합니다."};
inline constexpr Phrase always_prints{"Every wrong answer is {0}.", "틀린 답은 모두 {0}입니다."};
inline constexpr Phrase always_too_low{"The wrong answers are always too low.",
                                       "틀린 답은 항상 정답보다 작습니다."};
inline constexpr Phrase always_too_high{"The wrong answers are always too high.",
                                        "틀린 답은 항상 정답보다 큽니다."};
inline constexpr Phrase always_too_low_by{"The wrong answers are always too low, by {0}.",
                                          "틀린 답은 항상 정답보다 {0}만큼 작습니다."};
inline constexpr Phrase always_too_high_by{"The wrong answers are always too high, by {0}.",
                                           "틀린 답은 항상 정답보다 {0}만큼 큽니다."};

}  // namespace gridwit::judge::say
