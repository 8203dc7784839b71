#pragma once

// Runs the program with probes in it, which count steps and report the values of expressions.

#include <memory>
#include <nlohmann/json.hpp>

#include "debug/context.hpp"

namespace gridwit::debug {

struct Probe {
  enum class Place : std::uint8_t {
    before,  ///< a statement
    after,   ///< a simple statement or a declaration
    body,    ///< at the start of each round of a loop, or call of a function
    index,   ///< of a subscript; reports the index and the size, whenever that is out of range
  };

  const Node* node = nullptr;
  Place place = Place::before;
  std::vector<std::string> values{};  ///< expressions without side effects
};

/// A step is one pass of a probe.
struct TraceOptions {
  std::uint64_t steps = 1'000'000;  ///< The run is cut after so many, or when the trace is full.
  std::size_t first = 0;            ///< Only the probes from `first` to before `last` report,
  std::size_t last = 4096;
  std::uint64_t from = 0;  ///< and only from this step on.
  bool distinct = false;   ///< Each probe reports the same values only once.
  int side = 2000;         ///< Lists are cut to this length.
};

struct Event {
  std::size_t probe = 0;
  std::uint64_t step = 0;
  std::string text;

  /// An array of numbers, strings and arrays. Null stands for what is too large or of another type.
  [[nodiscard]] nlohmann::json values() const;
};

struct Trace {
  std::vector<Event> events;
  std::vector<std::uint64_t> counts;  ///< of each probe's passes; empty unless the run was cut
};

/// Up to the first line that is not of one of that many probes.
Trace read_trace(std::string_view rest, std::size_t probes);

class Tracer {
 public:
  /// Builds the program. If that fails, every trace is empty.
  Tracer(const Context& context, std::vector<Probe> probes);

  [[nodiscard]] const Probe& probe(std::size_t number) const { return probes_[number]; }
  [[nodiscard]] Trace run(std::string_view input, const TraceOptions& options) const;

 private:
  const Context* context_;
  std::vector<Probe> probes_;
  std::unique_ptr<judge::Runner> runner_;
};

}  // namespace gridwit::debug
