#pragma once

// The message table: the maze's input, rules and replays.

#include "base/message.hpp"

namespace gridwit::maze::say {

inline constexpr Phrase summary{"keys and doors: the fewest steps to an exit",
                                "열쇠와 문: 출구까지의 최소 이동 횟수"};
inline constexpr Phrase goal_help{"reach an exit, or collect every letter",
                                  "출구로 나가기, 또는 모든 열쇠 모으기"};
inline constexpr Phrase split_start_help{"turn the 3x3 floor around the start into four robots",
                                         "시작 위치 둘레의 3x3 칸을 로봇 네 대로 바꾸기"};

inline constexpr Phrase cell_characters{"one of . # 0 @ 1 a-z A-Z", ". # 0 @ 1 a-z A-Z 중 하나"};
inline constexpr Phrase instance_characters{"one of . # 0 1 a-z A-Z", ". # 0 1 a-z A-Z 중 하나"};
inline constexpr Phrase no_start{"the maze has no start, expected one '0'",
                                 "미로에 시작 위치가 없습니다. '0'이 하나 있어야 합니다"};
inline constexpr Phrase two_starts{"a second start, expected exactly one",
                                   "시작 위치가 또 있습니다. 하나만 있어야 합니다"};
inline constexpr Phrase robots_with_exit{
    "a second start, expected exactly one; several robots are all '@' and need the goal all-keys",
    "시작 위치가 또 있습니다. 로봇을 여러 대 두려면 모두 '@'로 적고 목표가 all-keys여야 합니다"};
inline constexpr Phrase too_many_robots{"more than {0} robots, which is the limit",
                                        "로봇이 한도인 {0}대보다 많습니다"};
inline constexpr Phrase split_needs_all_keys{
    "--split-start needs the goal all-keys, since several robots do not look for an exit",
    "여러 로봇은 출구를 찾지 않으므로, --split-start를 쓰려면 목표가 all-keys여야 합니다"};
inline constexpr Phrase split_needs_one_start{
    "cannot split the start: the maze has {0} starts already, expected one",
    "시작 위치를 나눌 수 없습니다. 하나여야 하는데 이미 {0}개입니다"};
inline constexpr Phrase split_at_edge{
    "cannot split the start: it lies on the edge, expected 3x3 cells of floor around it",
    "시작 위치가 가장자리에 있어 나눌 수 없습니다. 둘레의 3x3 칸이 빈칸이어야 합니다"};
inline constexpr Phrase split_blocked{
    "cannot split the start: ({0}, {1}) is '{2}', expected 3x3 cells of floor around it",
    "({0}, {1})에 '{2}'이(가) 있어 시작 위치를 나눌 수 없습니다. 둘레의 3x3 칸이 빈칸이어야 "
    "합니다"};
inline constexpr Phrase no_exit{
    "the maze has no exit, expected at least one '1' (or the goal all-keys)",
    "미로에 출구가 없습니다. '1'이 하나 이상 있거나 목표가 all-keys여야 합니다"};
inline constexpr Phrase list_not_closed{"the list of rows does not end, expected ']'",
                                        "행 목록이 끝나지 않았습니다. ']'가 와야 합니다"};
inline constexpr Phrase list_needs_row{
    "found {0}, expected a row in quotes or ']'",
    "{0}이(가) 있습니다. 따옴표로 감싼 행이나 ']'가 와야 합니다"};
inline constexpr Phrase text_after_list{"found {0} after the list, expected the end of the line",
                                        "목록 뒤에 {0}이(가) 있습니다. 줄이 끝나야 합니다"};
inline constexpr Phrase reference_states{"over {0} states", "{0}개가 넘는 상태"};
inline constexpr Phrase reference_size{"{0} pairs of a cell and a key set",
                                       "칸과 열쇠 집합의 쌍 {0}개"};

inline constexpr Phrase illegal_step{"step {0} ({1}) is illegal: {2}",
                                     "{0}번째 이동({1})은 할 수 없습니다. {2}"};
inline constexpr Phrase already_finished{"the walk has already met its goal at ({0}, {1})",
                                         "이미 ({0}, {1})에서 목표를 이루었습니다"};
inline constexpr Phrase keys_already_held{"the robots already hold every key",
                                          "이미 모든 열쇠를 모았습니다"};
inline constexpr Phrase no_such_robot{
    "step {0} is for robot {1}, expected a robot from 0 to {2}",
    "{0}번째 이동이 {1}번 로봇의 것입니다. 로봇 번호는 0부터 {2}까지입니다"};
inline constexpr Phrase not_a_leg{
    "found {1} at step {0}, expected a robot's number and a colon, as in 0:UUL,1:RD",
    "{0}번째 이동에 {1}이(가) 있습니다. 0:UUL,1:RD처럼 로봇 번호와 쌍점이 와야 합니다"};
inline constexpr Phrase leaves_grid{"it leaves the grid from ({0}, {1})",
                                    "({0}, {1})에서 미로 밖으로 나갑니다"};
inline constexpr Phrase hits_wall{"({0}, {1}) is a wall", "({0}, {1})은(는) 벽입니다"};
inline constexpr Phrase door_locked{"door {0} at ({1}, {2}) needs key {3}, which is not held",
                                    "({1}, {2})의 문 {0}을(를) 열 열쇠 {3}이(가) 없습니다"};
inline constexpr Phrase ends_off_exit{
    "the plan ends after step {0} at ({1}, {2}), which is not an exit",
    "{0}번 이동한 뒤 출구가 아닌 ({1}, {2})에서 끝납니다"};
inline constexpr Phrase ends_without_keys{"the plan ends after step {0} without these keys: {1}",
                                          "{0}번 이동한 뒤에도 모으지 못한 열쇠가 있습니다: {1}"};

// Replays.

inline constexpr Phrase steps_counter{"Steps", "이동 횟수"};
inline constexpr Phrase position_counter{"At", "위치"};
inline constexpr Phrase robot_counter{"Robot", "로봇"};
inline constexpr Phrase keys_counter{"Keys", "열쇠"};
inline constexpr Phrase bits_counter{"Bits", "비트마스크"};
inline constexpr Phrase number_counter{"Number", "10진수"};
inline constexpr Phrase answer_counter{"Answer", "답"};
inline constexpr Phrase reached_counter{"Cells reached", "갈 수 있는 칸"};
inline constexpr Phrase states_counter{"States visited", "방문한 상태"};
inline constexpr Phrase layers_counter{"Layers", "층"};

inline constexpr Phrase walker_legend{"walker", "현재 위치"};
inline constexpr Phrase robot_legend{"robot, with its number", "로봇과 그 번호"};
inline constexpr Phrase exit_legend{"exit", "출구"};
inline constexpr Phrase key_legend{"key", "열쇠"};
inline constexpr Phrase door_legend{"door", "문"};
inline constexpr Phrase open_door_legend{"open door", "열린 문"};
inline constexpr Phrase trail_legend{"trail", "지나온 길"};
inline constexpr Phrase old_trail_legend{"trail with fewer keys", "이전 열쇠로 지나온 길"};
inline constexpr Phrase reached_legend{"in reach", "갈 수 있는 칸"};
inline constexpr Phrase shut_legend{"stays shut", "열 수 없음"};
inline constexpr Phrase out_of_reach_legend{"out of reach", "닿을 수 없음"};
inline constexpr Phrase distance_legend{"fewest steps to here", "여기까지의 최소 이동 횟수"};
inline constexpr Phrase frontier_legend{"in the queue", "큐에 든 상태"};

inline constexpr Phrase start_for_exit{
    "The walker starts at {0} with no keys, and must reach an exit.",
    "열쇠 없이 {0}에서 출발해 출구까지 가야 합니다."};
inline constexpr Phrase start_for_keys{
    "The walker starts at {0}, and must collect a key of every letter.",
    "{0}에서 출발해 모든 종류의 열쇠를 모아야 합니다."};
inline constexpr Phrase start_for_robots{
    "{0} robots share their keys, and must collect one of every letter. The steps of all count.",
    "로봇 {0}대가 열쇠를 함께 쓰며 모든 종류의 열쇠를 모아야 합니다. 이동 횟수는 모두 더합니다."};
inline constexpr Phrase by_robot{"Robot {0}: {1}", "{0}번 로봇: {1}"};
inline constexpr Phrase step_after_robot{"One step {0}, onto a cell where robot {1} has been.",
                                         "{0}으로(로) 한 칸, {1}번 로봇이 밟았던 칸으로 갑니다."};
inline constexpr Phrase step_to_floor{"One step {0}, onto open floor not yet visited.",
                                      "{0}으로(로) 한 칸, 아직 가 보지 않은 빈칸으로 갑니다."};
inline constexpr Phrase step_to_new_state{
    "One step {0}, onto a cell visited before: with other keys it is a new state.",
    "{0}으로(로) 한 칸, 이미 지난 칸이지만 가진 열쇠가 달라 새로운 상태입니다."};
inline constexpr Phrase step_wasted{
    "One step {0}, back onto a cell with the same keys as before, so the detour gained nothing.",
    "{0}으로(로) 한 칸, 같은 열쇠를 들고 같은 칸에 돌아왔으니 그사이의 이동은 낭비입니다."};
inline constexpr Phrase step_to_exit{"One step {0}, onto an exit.",
                                     "{0}으로(로) 한 칸, 출구에 도착합니다."};
inline constexpr Phrase walks_on{"The walker goes on, finding no new key.",
                                 "새 열쇠 없이 계속 이동합니다."};
inline constexpr Phrase long_walk{"The walk is long, so a frame covers up to {0} steps.",
                                  "경로가 길어 한 장면에 최대 {0}번의 이동을 담았습니다."};
inline constexpr Phrase key_taken{
    "The walker picks up key {0}: OR sets bit {1}, so every door {2} can now be opened.",
    "열쇠 {0}을(를) 주워 OR로 {1}번 비트를 켜니, 이제 문 {2}을(를) 모두 열 수 있습니다."};
inline constexpr Phrase key_again{"Key {0} is already held, so OR changes nothing.",
                                  "열쇠 {0}은(는) 이미 있어서 OR을 해도 그대로입니다."};
inline constexpr Phrase door_opens{
    "Door {0} opens, because AND with the bit of key {1} is not 0; the key is kept.",
    "열쇠 {1}의 비트와 AND한 값이 0이 아니므로 문 {0}이(가) 열리고, 열쇠는 그대로 남습니다."};
inline constexpr Phrase out_after{"The walker is out of the maze, with a step count of {0}.",
                                  "{0}번 이동해 미로를 탈출했습니다."};
inline constexpr Phrase all_keys_after{"The walker holds every key, with a step count of {0}.",
                                       "{0}번 이동해 모든 열쇠를 모았습니다."};
inline constexpr Phrase robots_done_after{"The robots hold every key, with a step count of {0}.",
                                          "로봇들이 모두 {0}번 이동해 모든 열쇠를 모았습니다."};

inline constexpr Phrase key_loses_keys{
    "On key {0} the program loses {1}, although a key is kept for good.",
    "한 번 주운 열쇠는 없어지지 않는데, 프로그램은 열쇠 {0}을(를) 밟으며 {1}을(를) 잃습니다."};
inline constexpr Phrase door_loses_keys{
    "At door {0} the program gives up {1}, although a key is kept for good.",
    "열쇠는 여러 번 쓸 수 있는데, 프로그램은 문 {0}을(를) 지나며 {1}을(를) 써 버립니다."};
inline constexpr Phrase door_forced{"The program passes door {0} without key {1}.",
                                    "프로그램은 열쇠 {1} 없이 문 {0}을(를) 지나갑니다."};
inline constexpr Phrase step_refused{
    "The program does not take the step {0} to {1}, so it never finds this way.",
    "프로그램은 {0}의 {1} 칸으로 가지 않아 이 길을 찾지 못합니다."};
inline constexpr Phrase program_goes_round{" It finds only a longer one, and prints {0}.",
                                           " 더 먼 길만 찾아서 {0}을(를) 출력합니다."};
inline constexpr Phrase program_gives_up{
    " It finds no other, and concludes that there is no way out.",
    " 다른 길도 찾지 못해 탈출할 수 없다고 판단합니다."};

inline constexpr Phrase flood_start{
    "Keys are never lost, so spread from {0} as far as the doors allow, collect, and spread again.",
    "열쇠는 없어지지 않으므로, {0}에서 갈 수 있는 곳을 모두 칠하고 열쇠를 모으기를 반복합니다."};
inline constexpr Phrase every_robot{"every robot", "모든 로봇의 위치"};
inline constexpr Phrase with_no_key{"With no key", "열쇠 없이"};
inline constexpr Phrase with_keys{"Holding {0},", "열쇠 {0}을(를) 들고"};
inline constexpr Phrase flood_finds_keys{
    "{0} the number of cells in reach is {1}, and among them the walker finds {2}.",
    "{0} 갈 수 있는 칸은 {1}개이고, 그 안에서 열쇠 {2}을(를) 얻습니다."};
inline constexpr Phrase flood_finds_nothing{
    "{0} the number of cells in reach is {1}, and none has a new key, so the spreading ends.",
    "{0} 갈 수 있는 칸은 {1}개이고, 새 열쇠가 없어 더는 넓어지지 않습니다."};
inline constexpr Phrase flood_drawn_at_once{
    "So many cells are in reach that all are drawn from the first frame.",
    "갈 수 있는 칸이 너무 많아 첫 장면부터 모두 칠했습니다."};
inline constexpr Phrase door_without_key{
    "Door {0} at {1} stays shut: the maze has no key {2}.",
    "미로에 열쇠 {2}이(가) 없어 {1}의 문 {0}은(는) 열 수 없습니다."};
inline constexpr Phrase door_key_beyond{
    "Door {0} at {1} stays shut: key {2}, at {3}, is itself out of reach.",
    "{3}의 열쇠 {2}에 닿을 수 없어 {1}의 문 {0}은(는) 열 수 없습니다."};
inline constexpr Phrase no_exit_in_reach{"No exit is in reach, so the answer is -1.",
                                         "어느 출구에도 닿을 수 없으므로 답은 -1입니다."};
inline constexpr Phrase keys_out_of_reach{"The walker can never collect {0}, so the answer is -1.",
                                          "열쇠 {0}에는 닿을 수 없으므로 답은 -1입니다."};

inline constexpr Phrase no_search_for_robots{
    "--search shows one walker only: with several robots, a state is more than one cell",
    "로봇이 여러 대이면 상태가 칸 하나로 정해지지 않아 --search로 보여 줄 수 없습니다"};
inline constexpr Phrase first_layer_caption{"no key: {0} (0)", "열쇠 없음: {0} (0)"};
inline constexpr Phrase layer_caption{"{0}: {1} ({2})", "{0}: {1} ({2})"};
inline constexpr Phrase search_start{
    "A state is a cell and a key set, so breadth-first search keeps one layer of the maze for each "
    "key set.",
    "상태는 (칸, 가진 열쇠)이므로, BFS는 열쇠 집합마다 미로를 한 층씩 따로 둡니다."};
inline constexpr Phrase bfs_level{
    "Step {0} spreads to the neighbours not yet visited in their own layer: {1} new.",
    "{0}번째 이동으로 각 층에서 아직 방문하지 않은 이웃 칸 {1}개에 퍼집니다."};
inline constexpr Phrase new_layer{
    "Step {0} lands on key {1} and opens the layer of {2}, where every cell is unvisited again.",
    "{0}번째 이동에서 열쇠 {1}을(를) 주워 {2} 층이 열리고, 이 층에서는 모든 칸을 다시 방문할 수 "
    "있습니다."};
inline constexpr Phrase search_arrives{
    "The goal is first met at step {0}, and all nearer states came before it, so the marked way is "
    "a shortest one.",
    "더 가까운 상태를 모두 본 뒤 {0}번째 이동에서 처음 목표에 닿았으므로, 표시한 길이 최단 "
    "경로입니다."};
inline constexpr Phrase search_exhausted{
    "The queue is empty and no state met the goal, so the answer is -1.",
    "큐가 빌 때까지 목표에 닿지 못했으므로 답은 -1입니다."};
inline constexpr Phrase search_too_large{
    "The search goes on, but from here it has too many states to draw.",
    "탐색은 계속되지만, 여기부터는 상태가 너무 많아 그리지 않습니다."};

}  // namespace gridwit::maze::say
