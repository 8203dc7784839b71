#pragma once

// The message table: the castle's input, rules and replays.

#include "base/message.hpp"

namespace gridwit::castle::say {

inline constexpr Phrase summary{"archers: the most enemies that one placement kills",
                                "캐슬 디펜스: 궁수 배치로 제거할 수 있는 적의 최대 수"};
inline constexpr Phrase archers_help{"how many archers (default 3)", "궁수의 수 (기본값 3)"};

inline constexpr Phrase cell_values{"0 or 1", "0, 1"};
inline constexpr Phrase archers_do_not_fit{
    "{0} archers do not fit M = {1} columns, expected 1 to {1} archers",
    "열이 M = {1}개라서 궁수 {0}명을 세울 수 없습니다. 궁수는 1명 이상 {1}명 이하여야 합니다"};
inline constexpr Phrase reference_size{"{0} archers on {1} columns and {2} rows",
                                       "궁수 {0}명, 열 {1}개, 행 {2}개"};

inline constexpr Phrase archer_off_wall{
    "archer {0} is illegal: column {1} is off the wall, expected 0 to {2}",
    "{0}번째 궁수를 세울 수 없습니다. {1}열은 성 밖입니다. 0 이상 {2} 이하여야 합니다"};
inline constexpr Phrase column_taken{
    "archer {0} is illegal: column {1} already has an archer",
    "{0}번째 궁수를 세울 수 없습니다. {1}열에는 이미 궁수가 있습니다"};
inline constexpr Phrase wrong_archer_count{"the number of archers placed is {0}, expected {1}",
                                           "궁수를 {0}명 배치했습니다. {1}명이어야 합니다"};

// Replays.

inline constexpr Phrase kills_counter{"Kills", "제거한 적"};
inline constexpr Phrase turn_counter{"Turn", "턴"};
inline constexpr Phrase escaped_counter{"Escaped", "놓친 적"};
inline constexpr Phrase left_counter{"Left", "남은 적"};

inline constexpr Phrase archer_legend{"archer", "궁수"};
inline constexpr Phrase enemy_legend{"enemy", "적"};
inline constexpr Phrase range_legend{"in reach", "사정거리"};
inline constexpr Phrase target_legend{"target", "표적"};
inline constexpr Phrase tie_legend{"equally near", "거리가 같은 적"};
inline constexpr Phrase kill_legend{"killed", "제거됨"};
inline constexpr Phrase escape_legend{"escaped", "놓침"};
inline constexpr Phrase part_of_grid{
    "The field is large, so only the lowest {0} of its {1} rows and {2} of its {3} columns are "
    "drawn; the counts are for all of it.",
    "격자가 커서 {1}행 중 아래쪽 {0}행, {3}열 중 {2}열만 그렸습니다. 숫자는 전체 기준입니다."};

inline constexpr Phrase placement{
    "The archers stand on the wall at {0}, and each reaches a Manhattan distance of {1}.",
    "궁수를 {0}열에 세우면, 각자 맨해튼 거리 {1} 이내의 적을 쏠 수 있습니다."};
inline constexpr Phrase nobody_aims{
    "No enemy is within distance {0} of any archer, so nobody shoots.",
    "어느 궁수에게도 거리 {0} 이내에 적이 없어 아무도 쏘지 않습니다."};
inline constexpr Phrase all_aim{
    "Each archer with an enemy in reach ({0} of {1}) aims at its nearest, the leftmost among "
    "equals.",
    "궁수 {1}명 중 {0}명이 사정거리 안의 가장 가까운 적을, 여럿이면 가장 왼쪽 적을 겨눕니다."};
inline constexpr Phrase no_target{"Archer {0} has no enemy within distance {1}, and waits.",
                                  "궁수 {0}은(는) 거리 {1} 이내에 적이 없어 쏘지 않습니다."};
inline constexpr Phrase aims_nearest{
    "Archer {0} aims at {1}, its nearest enemy, at distance {2}.",
    "궁수 {0}은(는) 거리 {2}으로(로) 가장 가까운 {1}의 적을 겨눕니다."};
inline constexpr Phrase aims_leftmost{
    "Archer {0} aims at {1}: it ties with {3} at distance {2}, and the leftmost comes first.",
    "{3}의 적도 거리가 {2}으로(로) 같지만, 궁수 {0}은(는) 가장 왼쪽인 {1}의 적을 겨눕니다."};
inline constexpr Phrase shots_kill{"The arrows fly at once, and kill {0}.",
                                   "화살을 동시에 쏘아 {0}의 적을 제거합니다."};
inline constexpr Phrase shots_share_target{
    "The arrows fly at once and kill {0}; several hit {1}, but an enemy counts only once.",
    "화살을 동시에 쏘아 {0}의 적을 제거하는데, {1}처럼 여러 발을 맞은 적도 한 번만 셉니다."};
inline constexpr Phrase advance{"Every enemy still standing marches one row down.",
                                "살아남은 적이 모두 한 칸 아래로 내려옵니다."};
inline constexpr Phrase advance_and_escape{
    "The enemies march one row down, and whoever stood at {0} leaves the grid and is lost.",
    "적이 한 칸씩 내려오고, {0}에 있던 적은 격자를 벗어나 더는 잡을 수 없습니다."};
inline constexpr Phrase nobody_advances{"No enemy is left to march.",
                                        "내려올 적이 남아 있지 않습니다."};
inline constexpr Phrase battle_over{
    "The field is empty, so the game ends with a kill count of {0}.",
    "적이 모두 사라져 게임이 끝났고, 제거한 적은 {0}명입니다."};

inline constexpr Phrase program_aims{
    "In the program, archer {0} aims at {1}, at distance {2}.",
    "프로그램의 궁수 {0}은(는) 거리 {2}에 있는 {1}의 적을 겨눕니다."};
inline constexpr Phrase program_aims_again{
    "The program has already removed {2}, so archer {0} aims at {1} instead.",
    "프로그램이 {2}의 적을 먼저 지워 버려서, 궁수 {0}은(는) {1}의 적을 겨눕니다."};
inline constexpr Phrase program_no_target{"In the program, archer {0} finds no target.",
                                          "프로그램의 궁수 {0}은(는) 표적을 찾지 못합니다."};
inline constexpr Phrase program_holds_fire{"In the program, no arrow flies.",
                                           "프로그램에서는 아무도 쏘지 않습니다."};
inline constexpr Phrase program_miscounts{
    "The program adds {0} to its kills, but the number of enemies that fall is {1}.",
    "쓰러진 적은 {1}명인데 프로그램은 {0}명으로 셉니다."};
inline constexpr Phrase program_holds_back{
    "The program leaves {0} in place, although every enemy must march.",
    "적은 모두 내려와야 하는데, 프로그램은 {0}의 적을 제자리에 둡니다."};
inline constexpr Phrase program_stops{"The program ends the game here, with a kill count of {0}.",
                                      "프로그램은 여기서 게임을 끝내고 {0}명을 제거했다고 셉니다."};
inline constexpr Phrase program_board_used{
    " Earlier games have changed the program's board: its enemy count is {0}, not {1}.",
    " 프로그램의 격자판은 앞선 게임에서 이미 바뀌어, 적 {1}명 중 {0}명만 남아 있습니다."};
inline constexpr Phrase program_never_places{" The program never tries the columns {0}.",
                                             " 프로그램은 {0}열 배치를 시도하지 않습니다."};
inline constexpr Phrase program_prefers{
    " The program's best game is that of the columns {0}, so it prints {1}.",
    " 프로그램에서는 {0}열 배치의 결과가 가장 좋아 {1}을(를) 출력합니다."};

inline constexpr Phrase archers_in_columns{"archers in columns {0} (counted from 0)",
                                           "궁수를 {0}번 열에 배치 (열은 0부터 셉니다)"};
inline constexpr Phrase all_placements{"How every placement scores ({0} in all)",
                                       "배치별 결과 (전체 {0}가지)"};
inline constexpr Phrase near_placements{
    "Too many placements to list: this one, and {0} with one archer moved by a column",
    "배치가 너무 많아, 이 배치와 궁수 한 명을 한 칸 옮긴 {0}가지만 비교합니다"};
inline constexpr Phrase count_column{"Placements", "배치 수"};
inline constexpr Phrase examples_column{"Columns", "궁수의 열"};

}  // namespace gridwit::castle::say
