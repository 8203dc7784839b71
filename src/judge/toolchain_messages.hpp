#pragma once

// The message table: finding, building and running programs.

#include "base/message.hpp"

namespace gridwit::judge::say {

inline constexpr Phrase no_program_given{
    "`judge` needs a program, a folder of programs or --cmd",
    "`judge`에는 채점할 프로그램이나 폴더, 또는 --cmd가 필요합니다"};
inline constexpr Phrase not_a_program{
    "cannot run {0}: expected a .c, .cpp, .py, .java, .kt or .js file, or an executable. For "
    "another "
    "language give `judge` its command, such as --cmd ruby",
    "실행할 수 없는 파일입니다: {0}. .c, .cpp, .py, .java, .kt, .js 파일이나 실행 파일이어야 "
    "합니다. 다른 "
    "언어는 `judge`에 --cmd ruby처럼 실행 명령을 알려 주세요"};
inline constexpr Phrase no_program_in{
    "found no .c, .cpp, .py, .java, .kt or .js file and no executable in {0}",
    "{0}에 .c, .cpp, .py, .java, .kt, .js 파일이나 실행 파일이 없습니다"};
inline constexpr Phrase tool_missing{
    "{0} is not installed. Install it with: sudo apt-get install {1}",
    "{0} 명령이 없습니다. 설치 방법: sudo apt-get install {1}"};
inline constexpr Phrase cannot_run_programs{"this machine could not run it: {0}",
                                            "이 컴퓨터에서 실행하지 못했습니다: {0}"};
inline constexpr Phrase tool_broken{
    "even the smallest {0} program fails on this machine: {1}",
    "이 컴퓨터에서는 가장 간단한 {0} 프로그램도 실행되지 않습니다: {1}"};
inline constexpr Phrase ulimit_too_low{
    "`ulimit -{0}` allows less than the problem does. Raise it, or open a new shell",
    "`ulimit -{0}` 설정이 문제의 제한보다 낮습니다. 값을 올리거나 새 셸에서 실행하세요"};
inline constexpr Phrase killed_from_outside{
    "something else killed it (SIGKILL); the machine may be out of memory",
    "외부에서 강제 종료되었습니다 (SIGKILL). 컴퓨터의 메모리가 부족할 수 있습니다"};
inline constexpr Phrase system_refused{"cannot judge {0}: {1}", "{0}: 채점하지 못했습니다: {1}"};
inline constexpr Phrase cmd_empty{"--cmd is empty, expected a command such as \"node main.js\"",
                                  "--cmd가 비어 있습니다. \"node main.js\" 같은 명령이 필요합니다"};
inline constexpr Phrase cmd_quote_open{"--cmd opens a quote with {0} and does not close it",
                                       "--cmd에 닫히지 않은 따옴표({0})가 있습니다"};
inline constexpr Phrase cmd_not_found{"--cmd: '{0}' is not an executable file or a command on PATH",
                                      "--cmd: '{0}' 명령을 찾을 수 없거나 실행할 수 없습니다"};

inline constexpr Phrase unconfined{
    "warning: programs run unconfined, with your network and files. {0}",
    "경고: 프로그램을 격리하지 않고 실행하므로 네트워크와 내 파일에 접근할 수 있습니다. {0}"};
inline constexpr Phrase install_bubblewrap{"To confine them: sudo apt-get install bubblewrap",
                                           "격리하려면: sudo apt-get install bubblewrap"};
inline constexpr Phrase bubblewrap_blocked{
    "AppArmor blocks bubblewrap ({0}). To allow it: sudo apt-get install apparmor-profiles && "
    "sudo cp {1} /etc/apparmor.d/ && sudo systemctl reload apparmor",
    "AppArmor가 bubblewrap을 막고 있습니다 ({0}). 허용하려면: sudo apt-get install "
    "apparmor-profiles && sudo cp {1} /etc/apparmor.d/ && sudo systemctl reload apparmor"};
inline constexpr Phrase bubblewrap_failed{
    "bubblewrap cannot make a sandbox here ({0}). It needs user namespaces, which most containers "
    "forbid: judge outside the container, or trust the container and add --no-sandbox",
    "여기서는 bubblewrap이 동작하지 않습니다 ({0}). 사용자 네임스페이스가 필요한데 컨테이너는 "
    "대부분 이를 막습니다. 컨테이너 밖에서 채점하거나, 컨테이너를 믿고 --no-sandbox를 붙이세요"};

}  // namespace gridwit::judge::say
