#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace gridwit::judge {

/// Wall time that stands still while the process is suspended, as by Ctrl-Z. A thread ticks many
/// times a second, and a long gap between two ticks is left out. With no thread to be had, it is
/// plain wall time.
class Stopwatch {
 public:
  Stopwatch();
  Stopwatch(const Stopwatch&) = delete;
  Stopwatch& operator=(const Stopwatch&) = delete;
  ~Stopwatch();

  /// Safe to call from any thread.
  [[nodiscard]] double seconds() const;

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] Clock::duration reading_at(Clock::time_point now) const;
  void tick_until_done();

  mutable std::mutex mutex_;
  std::condition_variable done_signal_;
  bool done_ = false;
  Clock::time_point last_tick_ = Clock::now();
  Clock::duration until_last_tick_{};
  Clock::duration longest_gap_ = std::chrono::milliseconds(200);
  std::thread ticker_;
};

}  // namespace gridwit::judge
