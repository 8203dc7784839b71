#include "support/command.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <stdexcept>

#include "platform/files.hpp"

namespace gridwit::test {

std::string command_path() { return GRIDWIT_COMMAND; }

std::string source_path(std::string_view relative) {
  return GRIDWIT_SOURCE_DIR "/" + std::string(relative);
}

Scratch::Scratch() : folder_(std::filesystem::temp_directory_path() / "gridwit-test-XXXXXX") {
  if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make " + folder_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::path(std::string_view name) const { return folder_ + '/' + std::string(name); }

std::string Scratch::write(std::string_view name, std::string_view contents) const {
  std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
  replace_file(path(name), contents);
  return path(name);
}

Process::Process(const std::vector<std::string>& words, std::string_view input) {
  std::vector<std::string> line{"env", "LC_ALL=C.UTF-8"};
  line.insert(line.end(), words.begin(), words.end());
  std::vector<char*> argv;
  argv.reserve(line.size() + 1);
  for (std::string& word : line) argv.push_back(word.data());
  argv.push_back(nullptr);

  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, streams_.write("in", input).c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 1, streams_.write("out", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 2, streams_.write("err", "").c_str(), O_WRONLY, 0);
  const int failure = posix_spawnp(&id_, "env", &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw std::runtime_error("cannot start " + words.front());
}

std::string Process::out() const { return read_file(streams_.path("out")); }
std::string Process::err() const { return read_file(streams_.path("err")); }

// NOLINTNEXTLINE(readability-make-member-function-const): the process is gone afterwards.
Finished Process::wait() {
  int status = 0;
  waitpid(id_, &status, 0);
  return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          .out = out(),
          .err = err()};
}

Finished run_gridwit(std::vector<std::string> arguments, std::string_view input) {
  arguments.insert(arguments.begin(), command_path());
  return Process(arguments, input).wait();
}

Finished run_shell(const std::string& script, std::string_view input) {
  return Process({"GRIDWIT=" + command_path(), "bash", "-c", script}, input).wait();
}

}  // namespace gridwit::test
