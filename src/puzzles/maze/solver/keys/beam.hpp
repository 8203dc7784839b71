// Dynamic programming over (where the robots are, key set) as a beam search, with a layer for each
// number of keys.
//
// A state is pruned when its f, its steps plus a lower bound, reaches the length of the incumbent.
// A layer keeps the `width` states of least f. A shorter plan than the pass finds must go through a
// state that it had no room for, so the least f among those is a proved bound, and a pass that had
// room for all is a proof.
#pragma once

#include <algorithm>
#include <atomic>
#include <deque>
#include <mutex>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "puzzles/maze/solver/bit_bfs.hpp"

namespace gridwit::maze::fast {

struct Route {
  std::vector<Fetch> keys;  // in order
  Steps length;
};

struct BeamResult {
  std::optional<Route> route;  // if one is shorter than the incumbent
  Steps bound;
  std::size_t states;  // that it expanded
};

// A State has the members `held`, `steps` and `f`, and the methods place(), which says where the
// robots are, and place_code(), a number made from that.

template <class State>
bool same_state(const State& one, const State& other) {
  return one.held == other.held && one.place() == other.place();
}

template <class State>
std::uint64_t hash_of(const State& state) {
  const std::uint64_t mixed =
      ((state.place_code() << letter_count) | state.held) * 0x9e3779b97f4a7c15;
  return (mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93;
}

/// Which of `shards` shards a state belongs to. A shard's own table uses other bits.
template <class State>
std::size_t shard_of(const State& state, std::size_t shards) {
  return ((hash_of(state) >> 54) * shards) >> 10;
}

/// A layer in the making is split by hash, so that threads seldom meet. A shard keeps the best few
/// of its states, and of equal states the one with fewest steps.
template <class State>
class alignas(64) Shard {
 public:
  /// Returns cutoff(). Thread-safe. `slots` is the caller's scratch.
  Steps add(std::span<const State> states, std::size_t quota, std::vector<std::uint32_t>& slots);

  /// Removes repeats and all but the best `quota` states.
  void compact(std::size_t quota, std::vector<std::uint32_t>& slots);

  void clear() {
    states_.clear();
    cutoff_ = no_path;
  }

  [[nodiscard]] const std::vector<State>& states() const { return states_; }

  /// The least f that there was no room for.
  [[nodiscard]] Steps cutoff() const { return cutoff_; }

  /// A shard grows to this many times its quota between compactions.
  static constexpr std::size_t slack = 3;

 private:
  std::mutex mutex_;
  std::vector<State> states_;
  Steps cutoff_ = no_path;
};

template <class State>
Steps Shard<State>::add(std::span<const State> states, std::size_t quota,
                        std::vector<std::uint32_t>& slots) {
  const std::scoped_lock lock(mutex_);
  for (const State& state : states) {
    if (state.f >= cutoff_) continue;
    if (states_.size() == states_.capacity()) {
      states_.reserve(std::min(slack * quota, std::max<std::size_t>(64, 4 * states_.size())));
    }
    states_.push_back(state);
    if (states_.size() == slack * quota) compact(quota, slots);
  }
  return cutoff_;
}

template <class State>
void Shard<State>::compact(std::size_t quota, std::vector<std::uint32_t>& slots) {
  slots.assign(std::bit_ceil(4 * states_.size()), 0);
  const std::size_t mask = slots.size() - 1;
  std::uint32_t count = 0;
  for (const State& state : states_) {
    for (std::size_t at = hash_of(state) >> 24;; ++at) {
      std::uint32_t& slot = slots[at & mask];
      if (slot == 0) {
        states_[count] = state;
        slot = ++count;
        break;
      }
      State& known = states_[slot - 1];
      if (!same_state(known, state)) continue;
      if (state.steps < known.steps) known = state;
      break;
    }
  }
  states_.resize(count);
  if (count <= quota) return;
  const auto first_dropped = states_.begin() + static_cast<std::ptrdiff_t>(quota);
  std::ranges::nth_element(states_, first_dropped, {}, &State::f);
  cutoff_ = std::min(cutoff_, first_dropped->f);
  states_.resize(quota);
}

/// The states that the shards kept, in one block.
template <class State>
class Layer {
 public:
  /// Empties the shards.
  Layer(std::span<Shard<State>> shards, SearchContext& context)
      : starts_(shards.size() + 1), states_(context) {
    for (std::size_t i = 0; i < shards.size(); ++i)
      starts_[i + 1] = starts_[i] + shards[i].states().size();
    states_.ensure(starts_.back());
    ThreadPool& pool = context.pool();
    pool.parallel_for(shards.size(), pool.workers_for(2 * states_.size()),
                      [&](std::size_t i, int /*worker*/) {
                        std::ranges::copy(shards[i].states(), states_.data() + starts_[i]);
                        shards[i].clear();
                      });
  }

  [[nodiscard]] std::span<const State> states() const { return {states_.data(), states_.size()}; }

  /// Precondition: the state is there.
  [[nodiscard]] State find(const State& wanted) const {
    const auto candidates = states().subspan(starts_[shard_of(wanted, starts_.size() - 1)]);
    return *std::ranges::find_if(candidates,
                                 [&](const State& state) { return same_state(state, wanted); });
  }

 private:
  std::vector<std::size_t> starts_;  // of each shard's states, and the end
  ScratchArray<State> states_;
};

/// One pass. `Space` supplies:
///
///     State, first()
///     Expander(space, context), one thread's scratch, with expand(state, sink)
///     last_move(state), and before(state), which needs only the right place and keys
///     cost(), a guess at the time of one expansion
template <class Space>
class Beam {
 public:
  using State = typename Space::State;

  Beam(const Space& space, std::size_t width, Steps incumbent, SearchContext& context)
      : space_(space),
        context_(context),
        shards_(std::clamp<std::size_t>(width / min_quota, 1, max_shards)),
        quota_(width / shards_.size()),
        memory_(context, width * Shard<State>::slack * sizeof(State)),
        incumbent_(incumbent),
        sinks_(context.threads()) {}

  BeamResult run() {
    const State first = space_.first();
    std::vector<std::uint32_t> slots;
    shards_[shard_of(first, shards_.size())].add({&first, 1}, quota_, slots);
    Steps bound = finish_layer();
    std::size_t expanded = 0;
    while (!layers_.back().states().empty()) {
      expanded += layers_.back().states().size();
      expand(layers_.back().states());
      bound = std::min(bound, finish_layer());
    }
    return {.route = std::move(route_),
            .bound = std::min(bound, incumbent_.load()),
            .states = expanded};
  }

  /// One thread's share of making the next layer.
  class Sink {
   public:
    explicit Sink(Beam& beam)
        : beam_(beam), expander_(beam.space_, beam.context_), batches_(beam.shards_.size()) {}

    [[nodiscard]] Steps incumbent() const {
      return beam_.incumbent_.load(std::memory_order_relaxed);
    }
    /// A successor's f must be less.
    [[nodiscard]] Steps limit() const { return std::min(incumbent(), cutoff_); }

    void send(const State& state) {
      const std::size_t shard = shard_of(state, batches_.size());
      batches_[shard].reserve(batch_size);
      batches_[shard].push_back(state);
      if (batches_[shard].size() == batch_size) flush(shard);
    }

    /// Notes that the goal can be met in `length` steps through `state`, which is being expanded.
    void finish(const State& state, Steps length) { beam_.finish(state, length); }

   private:
    friend Beam;

    void flush(std::size_t shard) {
      if (batches_[shard].empty()) return;
      cutoff_ = beam_.shards_[shard].add(batches_[shard], beam_.quota_, slots_);
      batches_[shard].clear();
    }

    void end_layer() {
      for (std::size_t shard = 0; shard < batches_.size(); ++shard) flush(shard);
      cutoff_ = no_path;
    }

    Beam& beam_;
    typename Space::Expander expander_;
    // Of some shard. The pass's bound is no higher, so to drop states from there on costs nothing.
    Steps cutoff_ = no_path;
    std::vector<std::vector<State>> batches_;
    std::vector<std::uint32_t> slots_;  // scratch for Shard::compact()
  };

 private:
  static constexpr std::size_t min_quota = 128;
  static constexpr std::size_t max_shards = 256;
  static constexpr std::size_t batch_size = 64;  // states handed to a shard at once

  /// Sends the successors of `states` to the shards.
  void expand(std::span<const State> states) {
    const std::size_t batch =
        std::clamp<std::size_t>(states.size() / 64, space_.cost() > 320 ? 2 : 16, 64);
    ThreadPool& pool = context_.pool();
    const int workers = pool.workers_for(states.size() * space_.cost());
    pool.parallel_for((states.size() + batch - 1) / batch, workers,
                      [&](std::size_t task, int worker) {
                        Sink& sink = sinks_.get(worker, *this);
                        const auto rest = states.subspan(task * batch);
                        for (const State& state : rest.first(std::min(batch, rest.size())))
                          sink.expander_.expand(state, sink);
                        if (states.size() > batch) context_.poll();
                      });
    pool.parallel_for(workers, workers, [&](std::size_t i, int /*worker*/) {
      sinks_.get(static_cast<int>(i), *this).end_layer();
    });
  }

  /// Makes a layer of the best in the shards, and returns the least f that had no room.
  Steps finish_layer() {
    std::size_t waiting = 0;
    for (const auto& shard : shards_) waiting += shard.states().size();
    const int workers = context_.pool().workers_for(Nanoseconds{waiting} * 15);
    context_.pool().parallel_for(shards_.size(), workers, [&](std::size_t i, int worker) {
      shards_[i].compact(quota_, sinks_.get(worker, *this).slots_);
      if (shards_.size() > 1) context_.poll();
    });
    const Steps cutoff = std::ranges::min_element(shards_, {}, &Shard<State>::cutoff)->cutoff();
    layers_.emplace_back(shards_, context_);
    return cutoff;
  }

  void finish(State state, Steps length) {
    const std::scoped_lock lock(mutex_);
    if (length >= incumbent_) return;
    incumbent_ = length;
    Route& route =
        route_.emplace(Route{.keys = std::vector<Fetch>(layers_.size() - 1), .length = length});
    for (std::size_t depth = route.keys.size(); depth-- != 0;) {
      route.keys[depth] = space_.last_move(state);
      state = layers_[depth].find(space_.before(state));
    }
  }

  const Space& space_;
  SearchContext& context_;
  std::vector<Shard<State>> shards_;  // the layer in the making
  std::size_t quota_;
  Reservation memory_;
  std::deque<Layer<State>> layers_;
  std::mutex mutex_;
  std::atomic<Steps> incumbent_;
  std::optional<Route> route_;
  PerWorker<Sink> sinks_;
};

}  // namespace gridwit::maze::fast
