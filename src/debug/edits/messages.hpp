#pragma once

// The message table: the fault that each edit mends. None gives the fix away, so they serve as
// hints.

#include "base/message.hpp"

namespace gridwit::debug::say {

inline constexpr Phrase debug_print{
    "Something other than the answer is printed here. The judge compares everything that is "
    "printed, so debug prints must go.",
    "여기서 답이 아닌 것을 출력합니다. 채점기는 출력 전체를 비교하므로 디버그용 출력은 지워야 "
    "합니다."};
inline constexpr Phrase no_print{"The answer is worked out but never printed.",
                                 "답을 구해 놓고 출력하지 않습니다."};
inline constexpr Phrase no_minus_one{"When there is no solution, the program does not say so.",
                                     "해가 없는 경우를 출력으로 알리지 않습니다."};
inline constexpr Phrase uncalled_function{"The function `{0}` is never called.",
                                          "함수 `{0}`을(를) 한 번도 호출하지 않습니다."};
inline constexpr Phrase no_return{"The function can reach its end without returning a value.",
                                  "함수가 값을 반환하지 않은 채 끝날 수 있습니다."};
inline constexpr Phrase input_not_counted{
    "`{0}` never looks at the values of the input itself, which may already be the best.",
    "입력에 처음부터 있던 값이 최선일 수도 있는데 `{0}`에 반영하지 않습니다."};
inline constexpr Phrase best_overwritten{
    "`{0}` is overwritten each time, so it ends with the last value and not the best.",
    "`{0}`을(를) 매번 덮어써서 최선의 값이 아니라 마지막 값이 남습니다."};
inline constexpr Phrase only_at_full_depth{
    "The answer is updated only when the search reaches its full depth. A search that stops "
    "earlier is never counted.",
    "탐색이 끝 깊이에 닿았을 때만 답을 갱신합니다. 그 전에 멈춘 탐색은 답에 반영되지 않습니다."};
inline constexpr Phrase no_first_value{"A variable is used before it has a value.",
                                       "변수에 값을 넣기 전에 사용합니다."};
inline constexpr Phrase not_global{
    "Assigning to `{0}` in this function makes a new local variable. The one outside stays as it "
    "was.",
    "함수 안에서 `{0}`에 대입하면 새 지역 변수가 생깁니다. 바깥의 변수는 바뀌지 않습니다."};
inline constexpr Phrase not_reset{"`{0}` still holds what the previous round left in it.",
                                  "`{0}`에 이전 시도의 내용이 그대로 남아 있습니다."};
inline constexpr Phrase not_restored{
    "One try changes `{0}`, and the next try starts from the changed one.",
    "한 번의 시도가 `{0}`을(를) 바꾸는데, 다음 시도가 바뀐 상태에서 시작합니다."};
inline constexpr Phrase same_table{
    "This makes no copy of `{0}`. Both names mean the same data, so changing one changes the "
    "other.",
    "여기서는 `{0}`이(가) 복사되지 않습니다. 두 이름이 같은 데이터를 가리켜서 한쪽을 바꾸면 다른 "
    "쪽도 바뀝니다."};
inline constexpr Phrase shallow_copy{
    "This copy of `{0}` is shallow: it shares its rows with the original.",
    "`{0}`의 얕은 복사입니다. 각 행을 원본과 함께 씁니다."};
inline constexpr Phrase shared_rows{
    "All rows of this table are one and the same list, so writing to one writes to all.",
    "이 표의 모든 행이 같은 리스트 하나입니다. 한 행에 쓰면 모든 행이 바뀝니다."};
inline constexpr Phrase leaks_into_next_round{
    "`{0}` is changed for one round of the loop, and the next rounds see the changed value.",
    "반복 한 번에만 쓰려고 `{0}`을(를) 바꾸는데, 다음 반복에서도 바뀐 값이 쓰입니다."};
inline constexpr Phrase loop_variable_reused{
    "This loop overwrites `{0}`, which the code around it still needs.",
    "이 반복문이 바깥 코드에서 아직 쓰는 `{0}`을(를) 덮어씁니다."};
inline constexpr Phrase never_marked{
    "A cell enters the queue here without being marked in `{0}`, so it enters again and again.",
    "칸을 큐에 넣을 때 `{0}`에 방문 표시를 하지 않아서 같은 칸이 계속 다시 들어갑니다."};
inline constexpr Phrase never_tested{
    "A cell is marked in `{0}` here without a test of whether it was marked already.",
    "이미 표시된 칸인지 확인하지 않고 `{0}`에 표시합니다."};
inline constexpr Phrase no_visited_table{
    "The search does not remember where it has been, so it takes the same cells again and again.",
    "탐색이 방문한 칸을 기억하지 않아서 같은 칸을 계속 다시 봅니다."};
inline constexpr Phrase counted_twice{
    "The same cell can get here twice, and is then counted twice.",
    "같은 칸이 여기에 두 번 올 수 있고, 그러면 두 번 셉니다."};
inline constexpr Phrase not_undone{"What is done before the recursive call is not undone after it.",
                                   "재귀 호출 전에 바꾼 것을 호출 뒤에 되돌리지 않습니다."};
inline constexpr Phrase recursion_limit{"The recursion goes deeper than Python allows by default.",
                                        "재귀가 파이썬의 기본 한도보다 깊어집니다."};
inline constexpr Phrase stack_for_queue{
    "This takes the newest entry. A breadth-first search must take the oldest.",
    "가장 나중에 넣은 것을 꺼냅니다. 너비 우선 탐색은 가장 먼저 넣은 것을 꺼내야 합니다."};
inline constexpr Phrase order_in_state{
    "`{0}` remembers the order of its members, so one state is searched once for every order.",
    "`{0}`이(가) 원소의 순서까지 기억해서 같은 상태를 순서마다 따로 탐색합니다."};
inline constexpr Phrase tie{
    "When two candidates are equally good, this picks another than the problem asks for.",
    "후보가 동률일 때 문제에서 요구하는 것과 다른 쪽을 고릅니다."};
inline constexpr Phrase direction_order{
    "The order in which the directions are tried decides ties, and this order is wrong.",
    "방향을 시도하는 순서가 동률을 가르는데, 이 순서가 맞지 않습니다."};
inline constexpr Phrase loop_direction{"This loop starts from the wrong end.",
                                       "이 반복문은 반대쪽 끝에서 시작합니다."};
inline constexpr Phrase loop_nesting{"These two loops go through the cells in the wrong order.",
                                     "이 두 반복문이 칸을 도는 순서가 맞지 않습니다."};
inline constexpr Phrase unchecked_index{
    "The index `{0}` can be outside the array here.",
    "여기서 인덱스 `{0}`이(가) 배열 범위를 벗어날 수 있습니다."};
inline constexpr Phrase may_be_empty{"`{0}` can be empty here.",
                                     "여기서 `{0}`이(가) 비어 있을 수 있습니다."};
inline constexpr Phrase runs_once_too_often{
    "This loop runs even when there is nothing left for it to do.",
    "할 일이 남지 않았는데도 이 반복문이 실행됩니다."};
inline constexpr Phrase forgotten_character{"One kind of cell is not handled as the problem says.",
                                            "칸의 한 종류를 문제에서 말한 대로 처리하지 않습니다."};
inline constexpr Phrase objects_compared{
    "On objects such as Integer, `==` asks whether they are the same object. It fails for equal "
    "numbers above 127.",
    "Integer 같은 객체에서 `==`는 같은 객체인지를 묻습니다. 127보다 큰 수는 값이 같아도 다르다고 "
    "나옵니다."};
inline constexpr Phrase bit_is_not_one{
    "A bit that is set gives its own value, such as 2 or 4, and not always 1.",
    "켜진 비트의 값은 2나 4처럼 그 자리의 값이지 항상 1이 아닙니다."};
inline constexpr Phrase precedence{"The operators here group in another order than you meant.",
                                   "여기서는 연산자가 의도와 다른 순서로 묶입니다."};
inline constexpr Phrase goes_on{"After this branch the code goes on, where it should stop.",
                                "이 분기 뒤에서 멈춰야 하는데 계속 진행합니다."};
inline constexpr Phrase both_branches_run{
    "This branch can run right after the one above, but only one of them should.",
    "위의 분기와 이 분기 중 하나만 실행되어야 하는데 둘 다 실행될 수 있습니다."};
inline constexpr Phrase branch_skipped{"This test is skipped whenever the one before it holds.",
                                       "앞의 조건이 참이면 이 조건은 검사하지 않고 지나갑니다."};
inline constexpr Phrase wrong_comparison{
    "This comparison is wrong for some values. Think of the case where both sides are equal or "
    "nearly so.",
    "이 비교가 어떤 값에서는 틀립니다. 양쪽이 같거나 거의 같은 경우를 생각해 보세요."};
inline constexpr Phrase wrong_operator{"An operator here is not the one that the problem needs.",
                                       "여기의 연산자가 문제에 맞지 않습니다."};
inline constexpr Phrase needless_test{
    "One part of this condition gives the wrong result in some cases.",
    "이 조건의 일부가 어떤 경우에는 틀린 결과를 냅니다."};
inline constexpr Phrase inverted_test{"This is the opposite of what is needed.",
                                      "필요한 것과 반대로 되어 있습니다."};
inline constexpr Phrase wrong_number{"A constant here does not match the problem.",
                                     "여기의 상수가 문제와 맞지 않습니다."};
inline constexpr Phrase array_too_small{"This size is too small for some inputs.",
                                        "이 크기는 어떤 입력에서는 모자랍니다."};
inline constexpr Phrase number_for_input{
    "This is a fixed number, but it depends on the input.",
    "입력에 따라 달라져야 하는 값이 고정된 수로 적혀 있습니다."};
inline constexpr Phrase off_by_one{"A value here is off by one.", "여기의 값이 1만큼 어긋납니다."};
inline constexpr Phrase wrong_variable{"`{0}` is not the variable that is meant here.",
                                       "여기에 와야 할 변수는 `{0}`이(가) 아닙니다."};
inline constexpr Phrase swapped{"`{0}` and `{1}` are mixed up here.",
                                "여기서 `{0}`과(와) `{1}`이(가) 뒤바뀌었습니다."};
inline constexpr Phrase wrong_function{"This calls the wrong function.",
                                       "여기서 다른 함수를 호출하고 있습니다."};
inline constexpr Phrase wrong_shortcut{
    "This test skips work that the right answer sometimes needs.",
    "이 조건은 정답에 필요할 수도 있는 경우를 건너뜁니다."};
inline constexpr Phrase stops_early{"The code stops here too early.", "여기서 너무 일찍 멈춥니다."};
inline constexpr Phrase needless_statement{"This statement spoils the result.",
                                           "이 문장이 결과를 망가뜨립니다."};
inline constexpr Phrase wrong_jump{"This leaves too much or too little of the loop.",
                                   "반복문을 빠져나가는 범위가 맞지 않습니다."};
inline constexpr Phrase only_once{
    "This step is taken once, but may be needed several times in a row.",
    "여러 번 이어서 해야 할 수도 있는 일을 한 번만 합니다."};
inline constexpr Phrase belongs_outside{
    "This statement is inside a block where it does not belong.",
    "이 문장은 들어가면 안 되는 블록 안에 있습니다."};
inline constexpr Phrase belongs_inside{"This statement is outside the block where it belongs.",
                                       "이 문장은 들어가야 할 블록 밖에 있습니다."};
inline constexpr Phrase wrong_order{"This statement runs at the wrong time.",
                                    "이 문장이 실행되는 순서가 맞지 않습니다."};
inline constexpr Phrase missing_statement{"A step is missing here.",
                                          "여기에 빠진 단계가 있습니다."};
inline constexpr Phrase needless_limit{"This cuts a value down where the problem does not.",
                                       "문제에 없는 제한을 값에 걸고 있습니다."};
inline constexpr Phrase hides_global{
    "This declares a new local `{0}`. The global one, which other functions use, is never set.",
    "여기서 지역 변수 `{0}`을(를) 새로 선언합니다. 다른 함수가 쓰는 전역 변수에는 값이 들어가지 "
    "않습니다."};
inline constexpr Phrase no_bound{
    "The search goes on even where it can no longer beat the best answer so far.",
    "지금까지의 최선을 넘을 수 없는 경우에도 탐색을 계속합니다."};
inline constexpr Phrase rows_compared{
    "This compares whole rows, by their first cells, and then looks at one row only.",
    "행 전체를 첫 칸부터 비교해서 고른 한 행만 살펴봅니다."};
inline constexpr Phrase overflow{"A number here gets too large for an `int`.",
                                 "여기의 수가 `int`의 범위를 넘습니다."};
inline constexpr Phrase first_value_too_high{
    "`{0}` starts too high: every real value can be below its first one.",
    "`{0}`의 초깃값이 너무 큽니다. 실제 값이 모두 그보다 작을 수 있습니다."};
inline constexpr Phrase no_remainder{"The remainder is not taken on this path.",
                                     "이 경로에서는 나머지 연산을 하지 않습니다."};
inline constexpr Phrase list_searched{"`{0}` is a list, so each `in` reads it from the start.",
                                      "`{0}`이(가) 리스트여서 `in`을 쓸 때마다 처음부터 훑습니다."};
inline constexpr Phrase slow_input{"The input is read in a way that is too slow for large cases.",
                                   "큰 입력을 읽기에는 입력 방식이 너무 느립니다."};
inline constexpr Phrase slow_output{
    "`endl` sends the output on after every line, which is too slow for many lines.",
    "`endl`은 줄마다 출력을 내보내므로 줄이 많으면 너무 느립니다."};
inline constexpr Phrase limit_ignored{"`{0}` is read, but nothing is held against it here.",
                                      "`{0}`을(를) 읽어 놓고 여기서 비교하지 않습니다."};
inline constexpr Phrase merged_twice{
    "A value that was just made by merging can merge again in the same pass.",
    "방금 합쳐진 값이 같은 차례에 또 합쳐질 수 있습니다."};
inline constexpr Phrase depth_ignored{
    "`{0}` skips a state that it has seen, even if there are more moves left this time.",
    "`{0}`은(는) 한 번 본 상태라면 이번에 남은 횟수가 더 많아도 건너뜁니다."};
inline constexpr Phrase shared_by_calls{
    "All calls of this function share one `{0}`, so a deeper call overwrites what this one put "
    "there.",
    "이 함수의 모든 호출이 `{0}` 하나를 함께 써서, 더 깊은 호출이 여기서 저장한 내용을 "
    "덮어씁니다."};
inline constexpr Phrase local_file{
    "This reads the input from a file on your computer. The judge gives it on standard input.",
    "내 컴퓨터에 있는 파일에서 입력을 읽습니다. 채점기는 표준 입력으로 입력을 줍니다."};
inline constexpr Phrase typed_sample{
    "This reads a sample that is typed into the program. The judge gives the input on standard "
    "input.",
    "프로그램 안에 적어 둔 예제를 읽습니다. 채점기는 표준 입력으로 입력을 줍니다."};
inline constexpr Phrase count_of_cases{
    "This reads a number of test cases, but the input is one case with no such number.",
    "테스트 케이스의 개수를 읽지만, 입력에는 그런 수 없이 케이스 하나만 있습니다."};
inline constexpr Phrase labelled_answer{
    "The answer is printed with a label. The judge expects the answer alone.",
    "답에 다른 글자를 붙여 출력합니다. 채점기는 답만 기대합니다."};
inline constexpr Phrase bad_annotation{"Python cannot evaluate the type that is written here.",
                                       "여기에 적은 타입을 파이썬이 계산하지 못합니다."};
inline constexpr Phrase not_simultaneous{
    "`{0}` changes while the others are still choosing from it. They should all choose from the "
    "same state.",
    "나머지가 아직 고르는 중에 `{0}`이(가) 바뀝니다. 모두 같은 상태를 보고 골라야 합니다."};
inline constexpr Phrase chosen_again{
    "The next choice does not start after this one, so the same items are chosen again.",
    "다음 선택이 이번에 고른 것 뒤에서 시작하지 않아서 같은 것을 다시 고릅니다."};
inline constexpr Phrase removed_while_looping{
    "An item is taken out of `{0}` while the loop goes through it, so the next one is skipped.",
    "`{0}`을(를) 도는 중에 원소를 지워서 바로 다음 원소를 건너뜁니다."};
inline constexpr Phrase wrong_brackets{
    "These are the wrong brackets. Round ones call a function, and square ones take an item.",
    "괄호의 종류가 틀렸습니다. 소괄호는 함수를 호출하고, 대괄호는 원소를 꺼냅니다."};
inline constexpr Phrase unused_import{
    "`{0}` is never used, and importing it fails where it is not installed.",
    "`{0}`은(는) 쓰이지 않는데, 설치되지 않은 곳에서는 import가 실패합니다."};
inline constexpr Phrase stops_before_zero{"This loop counts down, and stops before it reaches 0.",
                                          "거꾸로 세는 이 반복문이 0에 닿기 전에 멈춥니다."};
inline constexpr Phrase first_value_too_low{
    "`{0}` stands for infinity, but some inputs give a larger value.",
    "`{0}`은(는) 무한대 대신 쓰는 값인데, 어떤 입력에서는 이보다 큰 값이 나옵니다."};
inline constexpr Phrase not_sorted{
    "`{0}` is used as if it were sorted, but the input is not.",
    "`{0}`이(가) 정렬된 것처럼 쓰지만, 입력은 정렬되어 있지 않습니다."};
inline constexpr Phrase not_split{
    "This takes the line one character at a time, and not one number at a time.",
    "한 줄을 수 단위가 아니라 글자 단위로 나눕니다."};
inline constexpr Phrase partial_fix{
    "Changing line {0} mends most of the failing cases that were tried, but not all, so there "
    "may be another fault too.",
    "{0}번째 줄을 고치면 실패하던 입력 대부분이 맞지만 전부는 아닙니다. 다른 잘못이 더 있을 수 "
    "있습니다."};
inline constexpr Phrase write_instead{"Write `{1}` in place of `{0}`.",
                                      "`{0}` 대신 `{1}`을(를) 쓰세요."};
inline constexpr Phrase on_line{"Line {0}: {1}", "{0}번째 줄: {1}"};
inline constexpr Phrase state_taken_again{
    "The search takes the same state from its queue again and again, once for each way that leads "
    "there.",
    "탐색이 같은 상태를 그곳에 이르는 경로마다 큐에서 다시 꺼냅니다."};
inline constexpr Phrase slow_fix{
    "With line {0} changed, no wrong answer was found. But that program could not be shown to keep "
    "within the limits, so it is not offered as a fix.",
    "{0}번째 줄을 고치면 틀린 답이 더는 나오지 않았습니다. 하지만 그 프로그램이 제한을 지키는지 "
    "확인하지 못해서 수정안으로 내놓지는 않습니다."};
inline constexpr Phrase runs_once{
    "This leaves the loop in its first round, so the other rounds never run.",
    "첫 번째 반복에서 반복문을 빠져나가므로 나머지 반복은 실행되지 않습니다."};
inline constexpr Phrase keys_collide{
    "Numbers are joined here with nothing between them, so 1 and 10 look the same as 11 and 0.",
    "숫자를 구분 없이 이어 붙여서 1, 10과 11, 0이 같은 값이 됩니다."};

inline constexpr Phrase misspelt{"This text is not spelt exactly as the problem asks.",
                                 "이 문자열의 철자가 문제에서 요구하는 것과 다릅니다."};
inline constexpr Phrase infinity_printed{
    "Where there is no answer, this prints the value that stands for infinity.",
    "답이 없을 때 무한대 대신 쓰는 값을 그대로 출력합니다."};
inline constexpr Phrase wrong_gap{
    "The values are right, but the blanks or line ends between them are not.",
    "값은 맞지만 그 사이의 공백이나 줄바꿈이 맞지 않습니다."};
inline constexpr Phrase list_printed{"This prints a list with its brackets and commas.",
                                     "리스트를 괄호와 쉼표까지 그대로 출력합니다."};
inline constexpr Phrase true_division{
    "`/` gives a number with a fraction, even where the division comes out even.",
    "`/`는 나누어떨어질 때에도 실수를 돌려줍니다."};
inline constexpr Phrase changed_in_call{
    "This changes `{0}` itself, so the calls after this one get the changed value too.",
    "`{0}` 자체를 바꾸기 때문에 그다음 호출들도 바뀐 값을 받습니다."};
inline constexpr Phrase last_for_best{
    "This takes the last entry of `{0}`, but the largest can be anywhere in it.",
    "`{0}`의 마지막 값을 쓰지만, 가장 큰 값은 어디에나 있을 수 있습니다."};
inline constexpr Phrase wrong_item_order{
    "These items come in another order than the problem needs.",
    "원소의 순서가 문제에 필요한 순서와 다릅니다."};
inline constexpr Phrase smallest_input{
    "This entry does not exist when `{0}` is as small as the problem allows.",
    "`{0}`이(가) 문제에서 허용하는 가장 작은 값일 때는 이 원소가 없습니다."};

inline constexpr Phrase digit_code{
    "A character is used as a number here. The digit 7 has the code 55.",
    "문자를 그대로 수로 씁니다. 숫자 7의 문자 코드는 55입니다."};
inline constexpr Phrase wrong_start{"This starts at a value that leaves some possibilities out.",
                                    "시작하는 값 때문에 일부 경우를 빠뜨립니다."};
inline constexpr Phrase one_way{
    "This connection is stored in one direction, but it goes both ways.",
    "양방향인 연결을 한 방향으로만 저장합니다."};

}  // namespace gridwit::debug::say
