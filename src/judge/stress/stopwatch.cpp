#include "judge/stress/stopwatch.hpp"

#include <algorithm>

namespace gridwit::judge {

Stopwatch::Stopwatch() {
  try {
    ticker_ = std::thread([this] { tick_until_done(); });
  } catch (const std::exception&) {
    longest_gap_ = Clock::duration::max();
  }
}

Stopwatch::~Stopwatch() {
  if (!ticker_.joinable()) return;
  {
    const std::scoped_lock lock(mutex_);
    done_ = true;
  }
  done_signal_.notify_one();
  ticker_.join();
}

double Stopwatch::seconds() const {
  const std::scoped_lock lock(mutex_);
  return std::chrono::duration<double>(reading_at(Clock::now())).count();
}

Stopwatch::Clock::duration Stopwatch::reading_at(Clock::time_point now) const {
  return until_last_tick_ + std::min(now - last_tick_, longest_gap_);
}

void Stopwatch::tick_until_done() {
  std::unique_lock lock(mutex_);
  while (!done_signal_.wait_for(lock, std::chrono::milliseconds(50), [this] { return done_; })) {
    const Clock::time_point now = Clock::now();
    until_last_tick_ = reading_at(now);
    last_tick_ = now;
  }
}

}  // namespace gridwit::judge
