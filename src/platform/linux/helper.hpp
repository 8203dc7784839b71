#pragma once

// The command starts itself again as a helper, and talks to it in CBOR over a control socket.
// A helper has a session of its own, so Ctrl-C does not reach it. It ends when its socket closes,
// which happens however the judge ends.
//
// A program's reported peak memory starts at the size of the process that forked it, so it must be
// forked from a fresh, small one. A helper also stays inside one sandbox for thousands of runs,
// which makes a run cost little more than a fork.

#include <sys/types.h>

#include <functional>
#include <mutex>
#include <optional>
#include <string>

#include "platform/linux/descriptor.hpp"
#include "platform/linux/supervisor.hpp"

namespace gridwit::platform {

enum class HelperRole : std::uint8_t {
  supervisor,  ///< runs jobs in its folder
  cleanup,     ///< removes its folder when the judge has gone, even by SIGKILL
};

/// The judge's end of one helper process. What fails here throws std::runtime_error.
class Helper {
 public:
  /// With `bubblewrap`, the path of that program, the helper and its jobs have no network, see no
  /// other process and can write only to `folder`.
  Helper(const std::string& executable, HelperRole role, std::string folder,
         const std::optional<std::string>& bubblewrap = {});
  Helper(const Helper&) = delete;
  Helper& operator=(const Helper&) = delete;
  Helper(Helper&&) = delete;
  Helper& operator=(Helper&&) = delete;
  /// Waits until the helper has cleaned up and gone.
  ~Helper();

  [[nodiscard]] const std::string& folder() const { return folder_; }

  /// After a run that was stopped, or an exception, the helper is of no more use.
  judge::Run run(const Job& job, const std::function<bool()>& cancel);

 private:
  void wait_for_exit();

  std::string folder_;
  Descriptor control_socket_;
  pid_t process_ = 0;
};

/// Held while a helper is started. Hold it to write an executable: a helper that started meanwhile
/// would inherit the open file, which then could not be run (ETXTBSY).
std::mutex& spawn_mutex();

}  // namespace gridwit::platform
