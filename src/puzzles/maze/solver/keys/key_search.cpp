#include "puzzles/maze/solver/keys/key_search.hpp"

#include <algorithm>
#include <new>
#include <optional>
#include <span>
#include <utility>

namespace gridwit::maze::fast {
namespace {

/// The states of one robot, for the Beam.
struct KeyOrders {
  struct State {
    KeySet held;
    Steps steps;
    Steps f;  // steps plus a lower bound on the rest
    Node node;
    Node parent;  // the node before, which names the state before

    [[nodiscard]] Node place() const { return node; }
    [[nodiscard]] std::uint64_t place_code() const { return node; }
  };
  class Expander;

  [[nodiscard]] State first() const { return {graph.free_letters(), 0, 0, graph.start(), 0}; }
  [[nodiscard]] State before(const State& state) const {
    return {state.held ^ graph.letter(state.node), 0, 0, state.parent, 0};
  }
  [[nodiscard]] Fetch last_move(const State& state) const {
    return {.from = graph.cell(state.parent), .key = graph.cell(state.node)};
  }
  [[nodiscard]] Nanoseconds cost() const { return 60 + (2 * graph.size()); }

  const KeyGraph& graph;
  const PatternDatabases& databases;
};

class KeyOrders::Expander {
 public:
  Expander(const KeyOrders& space, SearchContext& context)
      : graph_(space.graph),
        databases_(space.databases),
        scratch_(graph_.doorless(), context),
        letters_(1, graph_.first_door(), context),
        filter_successors_(kernels_for(context).filter_successors),
        left_(1, graph_.first_door(), context),
        bounds_(databases_.size()),
        successors_(graph_.key_count()) {
    for (Node key = 0; key < graph_.key_count(); ++key) letters_[0][key] = graph_.letter(key);
  }

  template <class Sink>
  void expand(const State& state, Sink& sink) {
    if (graph_.board().ends_with(state.held)) {
      sink.finish(state, state.steps);
      return;
    }
    const PathRow& paths = graph_.paths_from(state.node);
    const Steps* detours = nullptr;
    const auto steps_to = [&](Node node) {
      if ((paths.doors[node] & ~state.held) == 0) return state.steps + paths.steps[node];
      if (detours == nullptr) detours = graph_.distances(state.node, state.held, scratch_);
      return state.steps + detours[node];
    };
    if ((paths.unavoidable[graph_.exit()] & ~state.held) == 0 &&
        state.steps + paths.steps[graph_.exit()] < sink.incumbent()) {
      sink.finish(state, steps_to(graph_.exit()));
    }

    const Steps limit = sink.limit();
    if (state.steps >= limit) return;
    for (std::size_t i = 0; i < bounds_.size(); ++i) bounds_[i] = databases_[i]->bounds(state.held);
    Steps* const left = left_[0];
    const std::size_t count = filter_successors_({.paths = paths,
                                                  .letters = letters_[0],
                                                  .bounds = bounds_.data(),
                                                  .databases = bounds_.size(),
                                                  .width = padded_width(graph_.key_count()),
                                                  .held = state.held,
                                                  .limit = limit - state.steps},
                                                 left, successors_.data());
    for (const Node key : std::span(successors_.data(), count)) {
      const Steps steps = steps_to(key);
      if (steps + left[key] >= limit) continue;
      sink.send({state.held | graph_.letter(key), steps, steps + left[key], key, state.node});
    }
  }

 private:
  const KeyGraph& graph_;
  const PatternDatabases& databases_;
  BellmanFord scratch_;
  Rows letters_;
  decltype(Kernels::filter_successors) filter_successors_;
  Rows left_;  // by key, a lower bound on the steps after it
  std::vector<const Steps*> bounds_;
  std::vector<Node> successors_;
};

constexpr std::size_t brief_width = 512;  // of the last beam on a part of the maze
constexpr std::size_t most_databases = 3;
constexpr std::size_t most_database_bytes = std::size_t{1} << 30;
constexpr std::size_t small_bytes = std::size_t{1} << 20;  // not worth asking the system about

class KeySearch {
 public:
  /// Unless the board is the `whole` maze, its bounds are of no use to anyone else.
  KeySearch(const Board& board, bool whole, Search& search)
      : search_(search), context_(search.context), graph_(board, context_), whole_(whole) {}

  void run(FirstRound first) {
    context_.attempt([&] {
      run_rounds(first);
      offer_route();
    });
    // After a limit, the best route still becomes a plan.
    databases_.clear();
    chooser_.reset();
    offer_route();
  }

 private:
  void run_rounds(FirstRound first) {
    const int letters = std::popcount(graph_.other_letters());
    auto& incumbent = search_.incumbent;
    int size = first.pattern_letters;
    std::size_t states = 0;
    for (std::size_t width = first.beam_width;
         std::max(bound_, incumbent.bound()) < incumbent.best(); width *= 4) {
      if (!whole_ && width > brief_width) return;
      // A row costs about as much as a state, so the databases wait while the beam is the cheaper.
      const bool grow = databases_.empty() || (databases_.size() << size) <= states;
      // One database of all letters costs no more than several with a letter less, and is exact.
      const bool exact = grow && size + 1 >= letters && fits(letters, 1);
      if (exact) {
        databases_.clear();
        databases_.push_back(
            std::make_unique<PatternDatabase>(graph_, graph_.other_letters(), context_));
      } else if (grow && size < letters && fits(size, most_databases)) {
        grow_databases(size);
        size += 2;
      }
      if (databases_.empty()) throw std::bad_alloc();
      BeamResult result =
          beam_search(graph_, databases_, exact ? 1 : width, incumbent.best(), context_);
      states = result.states;
      if (result.route) {
        route_ = std::move(result.route);
        incumbent.announce(route_->length);
        if (graph_.board().tiles() > quick_plan_tiles) offer_route();
      }
      tighten(result.bound);
    }
  }

  void tighten(Steps bound) {
    bound_ = std::max(bound_, bound);
    if (whole_) search_.incumbent.tighten(bound);
  }

  /// Turns the best route into a plan, unless that is done.
  void offer_route() {
    if (!route_) return;
    search_.offer(plan_through(graph_.board(), route_->keys, graph_.free_letters(), search_));
    route_.reset();
  }

  /// The databases leave at least half of the memory to the beam.
  [[nodiscard]] bool fits(int size, std::size_t count) const {
    const std::size_t bytes = count * PatternDatabase::bytes(graph_, size);
    return bytes <= small_bytes ||
           bytes <= std::min(most_database_bytes, context_.memory_left() / 2);
  }

  /// The first database takes the letters that matter most, and each other one prefers those left
  /// out.
  void grow_databases(int size) {
    if (!chooser_) chooser_.emplace(graph_, context_);
    databases_.resize(std::min(most_databases, databases_.size() + 1));
    KeySet used = 0;
    for (auto& database : databases_) {
      const KeySet pattern =
          database && used == 0
              ? chooser_->grow(database->pattern(), database->tour(context_), size, used)
              : chooser_->grow(0, {graph_.start()}, size, used);
      database.reset();
      database = std::make_unique<PatternDatabase>(graph_, pattern, context_);
      used |= pattern;
      tighten(database->bounds(0)[graph_.start()]);
    }
  }

  Search& search_;
  SearchContext& context_;
  KeyGraph graph_;
  bool whole_;
  Steps bound_ = 0;
  std::optional<PatternChooser> chooser_;
  PatternDatabases databases_;
  std::optional<Route> route_;  // the best, until it is made into a plan
};

}  // namespace

BeamResult beam_search(const KeyGraph& graph, const PatternDatabases& databases, std::size_t width,
                       Steps incumbent, SearchContext& context) {
  const KeyOrders space{graph, databases};
  return Beam(space, width, incumbent, context).run();
}

void search_keys(const Board& board, Search& search, FirstRound first) {
  KeySearch(board, true, search).run(first);
}

void search_keys_briefly(const Board& part, Search& search) {
  KeySearch(part, false, search).run({});
}

}  // namespace gridwit::maze::fast
