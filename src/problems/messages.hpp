#pragma once

// The message table: problem folders.

#include "base/message.hpp"

namespace gridwit::problems::say {

inline constexpr Phrase no_collection{
    "{0} is not a folder; --problems or GRIDWIT_PROBLEMS must name a folder of problems",
    "{0}은(는) 폴더가 아닙니다. --problems나 GRIDWIT_PROBLEMS에는 문제 모음 폴더를 지정하세요"};
inline constexpr Phrase bad_limit{"{0}:{1}: {2} must be a whole number from 0 to {3}",
                                  "{0}:{1}: {2} 값은 0 이상 {3} 이하의 정수여야 합니다"};
inline constexpr Phrase bad_flag{"{0}:{1}: {2} must be true or false",
                                 "{0}:{1}: {2} 값은 true 또는 false여야 합니다"};
inline constexpr Phrase unknown_key{
    "{0}:{1}: warning: '{2}' is ignored; the limits are timeLimitMs and memoryLimitMb",
    "{0}:{1}: 경고: '{2}' 항목은 무시합니다. 제한은 timeLimitMs와 memoryLimitMb로 적습니다"};
inline constexpr Phrase misnamed{
    "{0}: warning: this file is ignored; to use it, name it {1} with its extension",
    "{0}: 경고: 이 파일은 무시합니다. 쓰려면 확장자 앞의 이름을 {1}로 바꾸세요"};
inline constexpr Phrase not_yaml{
    "{0}: warning: this file is ignored; to use it, name it metadata.yaml",
    "{0}: 경고: 이 파일은 무시합니다. 쓰려면 이름을 metadata.yaml로 바꾸세요"};

inline constexpr Phrase not_a_problem{
    "{0} is no problem folder: it needs correct* and generator* programs, or .in and .out files",
    "{0}은(는) 문제 폴더가 아닙니다. correct*와 generator* 프로그램, 또는 .in과 .out 파일이 "
    "필요합니다"};
inline constexpr Phrase solution_missing{"{0} has no solution, such as correct.cpp or correct.py",
                                         "{0}에 정답 코드(correct.cpp, correct.py 등)가 없습니다"};
inline constexpr Phrase answer_missing{
    "{0} has no answer file, and the folder has no solution, such as correct.cpp",
    "{0}의 정답 파일이 없고, 폴더에 정답 코드(correct.cpp 등)도 없습니다"};
inline constexpr Phrase cases_missing{
    "{0} has no cases: it needs a generator, such as generator.py, or .in files",
    "{0}에 케이스가 없습니다. 생성기(generator.py 등)나 .in 파일이 필요합니다"};
inline constexpr Phrase checker_missing{
    "{0} has no checker.cpp, which its metadata.yaml asks for (isSpecialJudge)",
    "{0}에 checker.cpp가 없습니다. metadata.yaml에 스페셜 저지(isSpecialJudge)로 적혀 있습니다"};
inline constexpr Phrase cases_too_large{
    "the cases in {0} take more than {1} MiB, which is the limit",
    "{0}의 케이스가 너무 큽니다. 모두 합쳐 최대 {1} MiB입니다"};

inline constexpr Phrase about_file{"the problem's {0}: {1}", "문제 폴더의 {0}: {1}"};
inline constexpr Phrase language_missing{
    "its language is none of C, C++, Python, Java, Kotlin, JavaScript and Rust",
    "지원하지 않는 언어입니다. C, C++, Python, Java, Kotlin, JavaScript, Rust만 실행할 수 "
    "있습니다"};
inline constexpr Phrase testlib_missing{
    "it needs testlib.h. Put that file in the folder, or name a checkout of "
    "testcase-ac/testcase-ac with --problems",
    "testlib.h가 필요합니다. 이 파일을 문제 폴더에 넣거나, testcase-ac/testcase-ac를 내려받은 "
    "폴더를 --problems로 지정하세요"};
inline constexpr Phrase does_not_compile{"it does not compile:\n{0}", "컴파일되지 않습니다:\n{0}"};
inline constexpr Phrase solution_left_out{"warning: one solution is left out: {0}",
                                          "경고: 정답 코드 하나를 빼고 진행합니다: {0}"};

inline constexpr Phrase with_seed{"{0} with seed {1}", "{0}의 시드 {1}"};
inline constexpr Phrase own_case{"--cases", "--cases의 케이스"};
inline constexpr Phrase ended_with_status{"exit status {0}", "종료 코드 {0}"};
inline constexpr Phrase does_not_end{"it does not end in time", "제한 시간 안에 끝나지 않습니다"};
inline constexpr Phrase takes_too_much_memory{"it takes too much memory",
                                              "메모리를 너무 많이 씁니다"};
inline constexpr Phrase prints_too_much{"it prints too much", "출력이 너무 많습니다"};
inline constexpr Phrase generator_fails{"the problem {0} is at fault: {1} fails: {2}",
                                        "문제 폴더 {0}의 오류입니다. {1} 실행에 실패했습니다: {2}"};
inline constexpr Phrase input_invalid{
    "the problem is at fault: {0} refuses the input from {1}: {2}",
    "문제 폴더의 오류입니다. {0}이(가) {1}에서 나온 입력을 거부합니다: {2}"};
inline constexpr Phrase solution_fails{
    "the problem is at fault: {0} fails on the input from {1}: {2}",
    "문제 폴더의 오류입니다. {0}이(가) {1}에서 나온 입력에서 실패합니다: {2}"};
inline constexpr Phrase solution_too_slow{
    "the problem {0} is at fault: its own solution needs all the time or memory that it allows, "
    "or prints over 4 MiB. Raise the limits in metadata.yaml, or make the cases smaller",
    "문제 폴더 {0}의 오류입니다. 정답 코드부터 시간, 메모리 또는 출력(4 MiB) 제한에 걸립니다. "
    "metadata.yaml의 "
    "제한을 늘리거나 케이스를 작게 만드세요"};
inline constexpr Phrase solutions_disagree{
    "the problem is at fault: {0} and {1} disagree on the input from {2}:\n{3}\nThe first "
    "prints:\n{4}\nThe second prints:\n{5}",
    "문제 폴더의 오류입니다. {0}과(와) {1}의 답이 다릅니다. {2}에서 나온 입력:\n{3}\n첫째의 "
    "출력:\n{4}\n둘째의 출력:\n{5}"};
inline constexpr Phrase answer_file_differs{
    "the problem is at fault: {0} and the folder's solution disagree",
    "문제 폴더의 오류입니다. {0}의 답이 정답 코드의 출력과 다릅니다"};
inline constexpr Phrase checker_fails{
    "the problem is at fault: {0} gives no verdict: {1}\nThe input:\n{2}\nThe output:\n{3}",
    "문제 폴더의 오류입니다. {0}이(가) 판정을 내리지 못했습니다: {1}\n입력:\n{2}\n출력:\n{3}"};
inline constexpr Phrase checker_refuses_answer{
    "the problem is at fault: {0} refuses the folder's own answer to {1}\n{2}",
    "문제 폴더의 오류입니다. {0}이(가) {1}에 대한 정답을 오답으로 판정합니다\n{2}"};

inline constexpr Phrase input_given{"The input comes from {0}.", "이 입력의 출처: {0}."};
inline constexpr Phrase input_derived{
    "gridwit made this input from one of the problem's, and {0} accepts it.",
    "이 입력은 gridwit이 문제의 케이스를 고쳐 만든 것이며, {0} 검사를 통과했습니다."};
inline constexpr Phrase checker_decides{
    "Other answers may be right too, but {0} refuses this one.",
    "정답은 여러 가지일 수 있지만, 이 출력은 {0}에서 오답으로 판정되었습니다."};
inline constexpr Phrase line_differs{"Line {0} of the output should be '{1}', not '{2}'.",
                                     "출력의 {0}번째 줄이 다릅니다. 정답: '{1}', 출력: '{2}'"};
inline constexpr Phrase only_blanks_differ{
    "The words are right, but the blanks or empty lines between them are not.",
    "내용은 맞지만 그 사이의 공백이나 빈 줄이 정답과 다릅니다."};

}  // namespace gridwit::problems::say
