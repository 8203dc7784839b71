#include "platform/linux/helper.hpp"

#include <fcntl.h>
#include <poll.h>
#include <seccomp.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "platform/files.hpp"
#include "platform/processes.hpp"

namespace gridwit::judge {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Limits, seconds, bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Run, exit_reason, output, error_tail, signal, exit_code, idle,
                                   cpu_seconds, peak_bytes, warm, trace)
}  // namespace gridwit::judge

namespace gridwit::platform {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Job, command, limits, stack_bytes, error_bytes, server,
                                   input_files, input, parameter, files, output_bytes)

namespace {

using Message = nlohmann::json;

constexpr std::string_view helper_option = "--as-judge-helper";
// The helper gets its executable as an open file, which works inside the sandbox, and after
// an upgrade has replaced the file.
constexpr int executable_descriptor = 3;

// A message is its size and then its bytes. If the other side has gone, receiving tells.
void send_message(int socket, const Message& message) {
  std::string bytes(sizeof(std::size_t), '\0');
  Message::to_cbor(message, bytes);
  const std::size_t size = bytes.size() - sizeof size;
  std::memcpy(bytes.data(), &size, sizeof size);
  for (std::string_view rest = bytes; !rest.empty();) {
    const ssize_t count = send(socket, rest.data(), rest.size(), MSG_NOSIGNAL);
    if (count < 0 && errno != EINTR) return;
    if (count > 0) rest.remove_prefix(static_cast<std::size_t>(count));
  }
}

bool receive_exactly(int socket, void* place, std::size_t size) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t count = recv(socket, static_cast<char*>(place) + done, size - done, 0);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) return false;
    done += static_cast<std::size_t>(count);
  }
  return true;
}

// Null once the other side has gone.
Message receive_message(int socket) {
  std::size_t size = 0;
  if (!receive_exactly(socket, &size, sizeof size)) return {};
  std::string bytes(size, '\0');
  return receive_exactly(socket, bytes.data(), size) ? Message::from_cbor(bytes) : Message();
}

// The rest of the file system stays readable, so tools work wherever they are installed.
std::vector<std::string> sandbox_words(const std::string& bubblewrap, const std::string& folder) {
  // As process 1 of its namespace the helper cannot be signalled by a program, and when it ends
  // the kernel ends all the rest. --die-with-parent would tie it to the thread that started it.
  // clang-format off
  return {bubblewrap,
          "--ro-bind", "/", "/",
          "--dev", "/dev",
          "--ro-bind-try", "/dev/shm", "/dev/shm",
          "--proc", "/proc",
          "--bind", folder, folder,
          "--remount-ro", "/dev",
          "--chdir", folder,
          "--unshare-all",
          "--cap-drop", "ALL",
          "--as-pid-1",
          "--"};
  // clang-format on
}

// A read-only mount does not stop a connection to a socket file, and the service behind one may
// write files or reach the network. io_uring can open sockets too. On a kernel without seccomp the
// empty network namespace still holds.
void forbid_sockets() {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  seccomp_attr_set(filter, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ERRNO(EACCES));
  seccomp_rule_add(filter, SCMP_ACT_ERRNO(EACCES), SCMP_SYS(socket), 0);
  seccomp_rule_add(filter, SCMP_ACT_ERRNO(EACCES), SCMP_SYS(io_uring_setup), 0);
  seccomp_load(filter);
  seccomp_release(filter);
}

// A file that the judge's caller left open would be a way out of the sandbox.
void keep_open_files_from_programs() {
  for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd")) {
    const int number = std::stoi(entry.path().filename());
    if (number > STDERR_FILENO) fcntl(number, F_SETFD, FD_CLOEXEC);
  }
}

// Programs and their tools behave the same whatever the user's settings are.
void fix_environment(const std::string& folder) {
  // NOLINTBEGIN(concurrency-mt-unsafe): a helper has one thread.
  setenv("TMPDIR", folder.c_str(), 1);
  setenv("LC_ALL", "C.UTF-8", 1);
  setenv("PYTHONIOENCODING", "utf-8", 1);
  setenv("PYTHONHASHSEED", "0", 1);
  setenv("NO_COLOR", "1", 1);
  // A leak is no fault here. With handle_abort, a failed assertion gets its stack trace.
  setenv("ASAN_OPTIONS",
         "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:"
         "verify_asan_link_order=0",
         1);
  setenv("UBSAN_OPTIONS", "print_stacktrace=1", 1);
  for (const char* name :
       {"LANGUAGE", "FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS", "PYTHONDEVMODE",
        "PYTHONINSPECT", "PYTHONOPTIMIZE", "PYTHONSAFEPATH", "PYTHONUNBUFFERED", "PYTHONVERBOSE",
        "PYTHONWARNINGS", "NODE_DEBUG", "NODE_EXTRA_CA_CERTS", "NODE_OPTIONS", "JAVA_TOOL_OPTIONS",
        "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS", "_JAVA_OPTIONS"}) {
    unsetenv(name);
  }
  // NOLINTEND(concurrency-mt-unsafe)
}

void supervise(int socket, const std::string& folder, bool confined) {
  keep_open_files_from_programs();
  fix_environment(folder);
  prctl(PR_SET_DUMPABLE, 0);  // so that a program cannot trace its supervisor
  if (confined) forbid_sockets();
  Supervisor supervisor(folder, socket);
  send_message(socket, true);
  for (Message job; !(job = receive_message(socket)).is_null();) {
    send_message(socket, supervisor.run(job.get<Job>()));
  }
}

void clean_up(int socket, const std::string& folder) {
  send_message(socket, true);
  receive_message(socket);
  // After a SIGKILL the supervisors may still be ending their programs, which may still be writing.
  for (int attempt = 0; attempt < 100; ++attempt) {
    empty_folder(folder);
    if (rmdir(folder.c_str()) == 0 || errno == ENOENT) return;
    usleep(20'000);
  }
}

}  // namespace

std::optional<int> run_as_helper(std::span<char*> arguments) {
  if (arguments.size() != 2 || arguments[1] != helper_option) return std::nullopt;
  // Not named gridwit, so that whoever kills the judge by name leaves these to clean up.
  prctl(PR_SET_NAME, "judge-helper");
  constexpr int socket = STDIN_FILENO;
  try {
    const Message setup = receive_message(socket);
    const std::string folder = setup.at("folder");
    if (setup.at("role").get<HelperRole>() == HelperRole::cleanup) {
      clean_up(socket, folder);
    } else {
      supervise(socket, folder, setup.at("confined"));
    }
  } catch (const std::exception& error) {
    send_message(socket, error.what());
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}

Helper::Helper(const std::string& executable, HelperRole role, std::string folder,
               const std::optional<std::string>& bubblewrap)
    : folder_(std::move(folder)) {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), "socketpair");
  const Descriptor our_end(ends[0]);
  Descriptor helper_end(ends[1]);
  // If standard output was closed, a socket in its place would swallow the report.
  control_socket_ =
      Descriptor(checked(fcntl(ends[0], F_DUPFD_CLOEXEC, STDERR_FILENO + 1), "fcntl"));
  const Descriptor errors(checked(memfd_create("errors", MFD_CLOEXEC), "memfd_create"));

  std::vector<std::string> command;
  if (bubblewrap) command = sandbox_words(*bubblewrap, folder_);
  command.push_back("/proc/self/fd/" + std::to_string(executable_descriptor));
  command.emplace_back(helper_option);
  const std::vector<char*> words = c_strings(command);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, helper_end.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, errors.get(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  posix_spawn_file_actions_addopen(&files, executable_descriptor, executable.c_str(), O_PATH, 0);

  // With every signal blocked, only its socket ends a helper, so it always gets to clean up.
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_t settings;
  posix_spawnattr_init(&settings);
  posix_spawnattr_setsigmask(&settings, &all);
  posix_spawnattr_setsigdefault(&settings, &all);
  posix_spawnattr_setflags(&settings,
                           POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  std::unique_lock spawning(spawn_mutex());
  const int error = posix_spawn(&process_, words[0], &files, &settings, words.data(), environ);
  spawning.unlock();
  posix_spawnattr_destroy(&settings);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::system_error(error, std::generic_category(), command[0]);
  helper_end = Descriptor();

  send_message(control_socket_.get(),
               {{"role", role}, {"folder", folder_}, {"confined", bubblewrap.has_value()}});
  const Message ready = receive_message(control_socket_.get());
  if (ready.is_boolean()) return;
  wait_for_exit();
  const std::string printed = read_at_most("/proc/self/fd/" + std::to_string(errors.get()), 1024);
  throw std::runtime_error(ready.is_string() ? ready.get<std::string>()
                                             : printed.substr(0, printed.find('\n')));
}

std::mutex& spawn_mutex() {
  static std::mutex mutex;
  return mutex;
}

Helper::~Helper() { wait_for_exit(); }

void Helper::wait_for_exit() {
  control_socket_ = Descriptor();
  while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

judge::Run Helper::run(const Job& job, const std::function<bool()>& cancel) {
  constexpr int poll_milliseconds = 20;
  pollfd answered{control_socket_.get(), POLLIN, 0};
  send_message(answered.fd, job);
  while (cancel && poll(&answered, 1, poll_milliseconds) <= 0) {
    if (cancel()) return {.exit_reason = judge::ExitReason::stopped};
  }
  const Message answer = receive_message(answered.fd);
  if (answer.is_string()) throw std::runtime_error(answer.get<std::string>());
  // A program dies with its supervisor.
  if (answer.is_null()) throw std::runtime_error("SIGKILL");
  return answer.get<judge::Run>();
}

}  // namespace gridwit::platform
