// Holds the program's own tables against the states that the rules can give.
//
// Which table is the board, and where it is between two moves, is not known. So every table is
// watched before every loop and call, under every reading. Of the places that see most of the legal
// states, the one with the fewest illegal ones is believed. If the moves are right it has none,
// however many half-made boards the others see.
#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "debug/evidence/evidence.hpp"
#include "debug/evidence/messages.hpp"
#include "debug/evidence/suspects.hpp"
#include "debug/evidence/tracer.hpp"
#include "debug/syntax/queues.hpp"

namespace gridwit::debug {
namespace {

using testgen::State;
using testgen::StateSpace;

/// Probes, each with the variable that it watches.
struct Watches {
  std::vector<Probe> probes;
  std::vector<const Variable*> tables;
  std::size_t checkpoints = 0;  ///< The probes after these follow writes.

  void add(Probe probe, const Variable& table) {
    probes.push_back(std::move(probe));
    tables.push_back(&table);
  }
};

bool may_be_table(const Variable& variable, const Dialect& dialect) {
  if (dialect.typed()) {
    const auto nests =
        std::ranges::count(variable.type, '[') + std::ranges::count(variable.type, '<');
    return variable.rank == 2 || (nests == 2 && variable.rank < 2);
  }
  return variable.rank <= 2 &&
         std::ranges::none_of(
             variable.uses,
             [](const Node* use) {
               return use->field == "subscript" || use->field == "index" ||
                      use->parent->type == "augmented_assignment" ||
                      (use->parent->kind == Kind::binary &&
                       std::ranges::count(use->parent->children, Kind::number, &Node::kind) > 0);
             }) &&
         !is_counter(variable);
}

/// Whether the statement uses the table or may through a call, and can read it at its start.
bool can_watch(const Variables& variables, const Variable& table, const Node& statement) {
  if (!variables.visible(table, statement) || statement.contains(*table.declaration)) return false;
  // A move is over where the search recurses, even if the call forgets the table.
  const auto recurses = [&](const Node* call) {
    return variables.callee(*call) == statement.function();
  };
  const bool next_move = statement.function() != nullptr && table.value != nullptr &&
                         !table.is_global() &&
                         std::ranges::any_of(statement.all({Kind::call}), recurses);
  if (table.used_in(statement) || next_move) {
    // Java refuses to read a local that may have no value.
    return table.value != nullptr || table.is_global() || table.is_parameter() ||
           std::ranges::none_of(table.uses, [&](const Node* use) {
             return statement.contains(*use) && use->field == "left";
           });
  }
  const Node* declaration = table.declaration->enclosing({Kind::declaration});
  const bool shared = table.scope->kind == Kind::root ||
                      (table.is_global() && declaration != nullptr &&
                       declaration->text.find("static") != std::string_view::npos);
  return shared && std::ranges::any_of(variables.reach(statement),
                                       [&](const Node* part) { return table.used_in(*part); });
}

Watches watch_boards(const Syntax& syntax, const Variables& variables) {
  std::vector<const Variable*> tables;
  for (const Variable& variable : variables.all()) {
    if (may_be_table(variable, syntax.dialect())) tables.push_back(&variable);
  }
  // While the input is being read, a table holds only a part of it.
  const auto loads = [&](const Node& node) {
    const Node* outer = &node;
    while (outer->loop() != nullptr) outer = outer->loop();
    return outer != &node &&
           std::ranges::any_of(outer->all({Kind::simple, Kind::declaration}),
                               [&](const Node* one) { return reads_input(syntax, *one); });
  };
  const auto runs = [&](const Node& node) {
    return node.is_statement() && !loads(node) && !variables.is_dead(node) &&
           (!syntax.dialect().typed() || node.function() != nullptr);
  };
  Watches watches;
  for (const Node& node : syntax.root().subtree()) {
    const bool works = node.is({Kind::simple, Kind::declaration, Kind::return_}) &&
                       !node.all({Kind::call, Kind::comprehension}).empty();
    if (!(node.is_loop() || works) || !runs(node)) continue;
    for (const Variable* table : tables) {
      const auto whole = [&](const Node* use) {
        return node.contains(*use) && use->parent->kind != Kind::subscript;
      };
      const bool cell_only =
          works && table->used_in(node) && std::ranges::none_of(table->uses, whole);
      if (!cell_only && can_watch(variables, *table, node))
        watches.add({&node, Probe::Place::before, {std::string(table->name)}}, *table);
    }
  }
  watches.checkpoints = watches.probes.size();
  for (const Variable* table : tables) {
    for (const Node* writer : writers_of(*table)) {
      const bool in_scope = table->scope->contains(*writer) &&
                            writer->parent->is({Kind::block, Kind::root, Kind::case_});
      if (runs(*writer) &&
          (writer->kind == Kind::simple || (writer->kind == Kind::declaration && in_scope))) {
        watches.add({writer, Probe::Place::after, {std::string(table->name)}}, *table);
      }
    }
  }
  return watches;
}

/// Of `v[x][y][k] = ...`, `v[(x, y, k)] = ...` or `v.add((x, y, k))`. Anything else has no base.
Access marked_entry(const Node& statement) {
  if (statement.kind != Kind::simple || statement.children.empty()) return {};
  const Node& action = *statement.children[0];
  Access entry;
  if (action.kind == Kind::assignment && action.child("left") != nullptr) {
    entry = access_of(*action.child("left"));
  } else if (added_to(action) != nullptr && name_of(action)->text == "add") {
    entry = {added_to(action), arguments_of(action)};
  }
  if (entry.indices.size() == 1 && entry.indices[0]->kind == Kind::list)
    entry.indices = Nodes(entry.indices[0]->children);
  const bool plain =
      entry.indices.size() == 3 &&
      std::ranges::all_of(entry.indices, [](auto* index) { return is_pure(*index); });
  return plain ? entry : Access{};
}

Watches watch_marks(const Syntax& syntax, const Variables& variables) {
  Watches watches;
  for (const Node* statement : syntax.root().all({Kind::simple})) {
    const Access entry = marked_entry(*statement);
    const Variable* table = entry.base == nullptr ? nullptr : variables.of(*entry.base);
    if (table == nullptr || !statement->is_statement()) continue;
    Probe probe{statement};
    bool fills = false;  // It gives every entry its first value.
    for (const Node* index : entry.indices) {
      probe.values.emplace_back(index->text);
      fills |= index->kind == Kind::identifier && variables.of(*index) != nullptr &&
               is_counter(*variables.of(*index));
    }
    if (!fills) watches.add(std::move(probe), *table);
  }
  watches.checkpoints = watches.probes.size();
  return watches;
}

/// A way to read the program's numbers as states.
struct View {
  std::size_t reading = 0;
  int border = 0;  ///< rows and columns of padding before a board

  auto operator<=>(const View&) const = default;
};

/// What was seen on one case.
struct Observation {
  testgen::TestCase test;
  StateSpace space;

  std::vector<Event> events{};

  /// Nothing unless the values have the form of a state.
  [[nodiscard]] std::optional<State> numbers(const nlohmann::json& values, int border) const {
    State state;
    if (space.form == StateSpace::Form::mark) {
      for (const auto& index : values) {
        if (index.is_number_integer()) state.push_back(index.get<std::int32_t>());
      }
      return state.size() == 3 ? std::optional(state) : std::nullopt;
    }
    const testgen::GridCase& grid = testgen::grid_of(test);
    if (values.size() != 1 || !values[0].is_array() || values[0].empty()) return std::nullopt;
    const nlohmann::json& rows = values[0];
    for (int row = border; row < grid.rows + border; ++row) {
      // Some programs drop the rows that are done with.
      if (row >= std::ssize(rows)) break;
      if (!rows[row].is_array() || std::ssize(rows[row]) < grid.columns + border)
        return std::nullopt;
      for (int column = border; column < grid.columns + border; ++column) {
        // Some programs keep a flag beside each value.
        const nlohmann::json& cell = rows[row][column];
        const nlohmann::json& value = cell.is_array() && cell.size() == 2 ? cell[0] : cell;
        if (!value.is_number_integer()) return std::nullopt;
        state.push_back(value.get<std::int32_t>());
      }
    }
    state.resize(grid.area());
    return state;
  }
};

/// What one place saw under one view, over all cases.
struct Tally {
  std::size_t legal = 0;
  std::size_t illegal = 0;
  bool unreadable = false;
  /// For each case that has one, the step of the first illegal state.
  std::map<std::size_t, std::uint64_t> first_illegal{};

  [[nodiscard]] bool no_worse_than(const Tally& other) const {
    return illegal * other.legal <= other.illegal * legal;
  }
};

class StateWatcher {
 public:
  StateWatcher(const Context& context, std::vector<Observation> observations)
      : context_(&context),
        variables_(context.syntax),
        observations_(std::move(observations)),
        boards_(observations_[0].space.form == StateSpace::Form::board),
        watches_((boards_ ? watch_boards : watch_marks)(context.syntax, variables_)),
        tracer_(context, watches_.probes) {}

  std::optional<Evidence> run() {
    for (std::size_t index = 0; index < observations_.size(); ++index) {
      Observation& seen = observations_[index];
      seen.events = tracer_
                        .run(seen.test.input, {.steps = 60'000,
                                               .last = watches_.checkpoints,
                                               .distinct = true,
                                               .side = side(seen)})
                        .events;
      count(index);
    }
    const auto believed = best_place();
    if (!believed || tallies_[*believed].illegal == 0) return std::nullopt;
    for (std::size_t index = 0; index < observations_.size(); ++index) {
      if (!tallies_[*believed].first_illegal.contains(index)) continue;
      if (auto evidence = explain(*believed, index)) return evidence;
    }
    return std::nullopt;
  }

 private:
  /// A probe's number; for marks, that of the first probe of the same table.
  using Place = std::pair<View, std::size_t>;

  static int side(const Observation& seen) {
    return std::max(testgen::grid_of(seen.test).rows, testgen::grid_of(seen.test).columns) + 1;
  }

  [[nodiscard]] std::size_t place_of(std::size_t probe) const {
    return boards_ ? probe
                   : std::ranges::find(watches_.tables, watches_.tables[probe]) -
                         watches_.tables.begin();
  }

  void count(std::size_t index) {
    const Observation& seen = observations_[index];
    std::map<Place, std::pair<std::vector<State>, std::vector<std::uint64_t>>> streams;
    for (const Event& event : seen.events) {
      const nlohmann::json values = event.values();
      for (int border = 0; border <= (boards_ ? 1 : 0); ++border) {
        const auto numbers = seen.numbers(values, border);
        for (std::size_t reading = 0; numbers && reading < seen.space.readings.size(); ++reading) {
          const Place place{{reading, border}, place_of(event.probe)};
          auto state = seen.space.readings[reading](*numbers);
          tallies_[place].unreadable |= !state;
          if (!state) continue;
          auto& started = started_[{place.first, watches_.tables[event.probe]->name}];
          const bool whole =
              !boards_ || std::ssize(values[0]) >= testgen::grid_of(seen.test).rows + border;
          if (state == seen.space.start && whole) started.insert(index);
          // A copy of the input that is never moved must not vouch for the moves.
          if (boards_ && (state == seen.space.start || !started.contains(index))) continue;
          streams[place].first.push_back(std::move(*state));
          streams[place].second.push_back(event.step);
        }
      }
    }
    for (const auto& [place, stream] : streams) {
      const auto found = seen.space.classify(stream.first);
      Tally& tally = tallies_[place];
      std::set<std::size_t> legal;
      for (std::size_t at = 0; at < found.size(); ++at) {
        if (const auto& number = found[at]) {
          legal.insert(*number);
        } else {
          ++tally.illegal;
          tally.first_illegal.emplace(index, stream.second[at]);
        }
      }
      tally.legal += legal.size();
    }
  }

  /// Whether the table has held the input on most cases.
  [[nodiscard]] bool has_started(View view, const Variable& table) const {
    const auto started = started_.find({view, table.name});
    return started != started_.end() && started->second.size() * 2 > observations_.size();
  }

  [[nodiscard]] bool is_board(const Place& place) const {
    return !tallies_.at(place).unreadable &&
           has_started(place.first, *watches_.tables[place.second]);
  }

  [[nodiscard]] bool is_candidate(const Place& place) const {
    const Tally& tally = tallies_.at(place);
    return boards_ ? tally.legal > 0 && is_board(place) : tally.legal > tally.illegal;
  }

  [[nodiscard]] std::optional<Place> best_place() const {
    std::size_t most = 0;
    for (const auto& [place, tally] : tallies_) {
      if (is_candidate(place)) most = std::max(most, tally.legal);
    }
    std::optional<Place> best;
    for (const auto& [place, tally] : tallies_) {
      if (!is_candidate(place) || tally.legal * 10 < most * 7) continue;
      if (!best || !tallies_.at(*best).no_worse_than(tally)) best = place;
    }
    return best;
  }

  struct Sighting {
    std::size_t probe;
    State state;
  };

  std::optional<Evidence> explain(const Place& believed, std::size_t index) {
    constexpr std::uint64_t window = 3000;
    const Observation& seen = observations_[index];
    const View view = believed.first;
    const auto trusted = [&](std::size_t probe) {
      const Place place{view, place_of(probe)};
      if (!boards_) return place == believed;
      return probe < watches_.checkpoints && tallies_.contains(place) && is_board(place) &&
             tallies_[place].no_worse_than(tallies_[believed]);
    };
    std::uint64_t end = tallies_[believed].first_illegal[index];
    for (const auto& [place, tally] : tallies_) {
      if (place.first == view && trusted(place.second) && tally.first_illegal.contains(index))
        end = std::min(end, tally.first_illegal.at(index));
    }
    const std::vector<Event> events =
        !boards_ ? seen.events
                 : tracer_
                       .run(seen.test.input,
                            {.steps = end, .from = end - std::min(end, window), .side = side(seen)})
                       .events;

    std::vector<Sighting> sightings;
    std::vector<State> history{seen.space.start};
    std::vector<std::size_t> positions{0};  // of each in `sightings`, where it was last seen
    for (const Event& event : events) {
      const auto numbers =
          event.step > end ? std::nullopt : seen.numbers(event.values(), view.border);
      const auto state = numbers ? seen.space.readings[view.reading](*numbers) : std::nullopt;
      if (!state || (boards_ && event.probe < watches_.checkpoints && !trusted(event.probe)))
        continue;
      sightings.push_back({event.probe, *state});
      if (!trusted(event.probe)) continue;
      // What a table held before it was first filled has not been counted.
      if (boards_ && event.step < end && !seen.space.classify({&*state, 1})[0]) continue;
      if (*state != history.back()) {
        history.push_back(*state);
        positions.emplace_back();
      }
      positions.back() = sightings.size() - 1;
    }
    // A program that is not deterministic may have gone another way this time.
    if (history.size() < 2 || seen.space.classify(history).back()) return std::nullopt;
    const testgen::Mismatch mismatch = seen.space.explain(history);
    // A right move led here, so the fault lies in some earlier one that looked legal.
    if (boards_ && mismatch.parts.empty()) return std::nullopt;
    const std::span move = std::span(sightings).subspan(positions[mismatch.index]);
    Evidence evidence =
        boards_ ? blame_move(move, mismatch, view) : blame_mark(move[0].probe, mismatch);
    evidence.cause = (Text(mismatch.cause) += as_text(' ')) += evidence.cause;
    if (!mismatch.drawing.empty())
      evidence.exhibits.emplace_back(mismatch.title, as_text(mismatch.drawing));
    if (seen.test.input != context_->failure.test.input)
      evidence.exhibits.emplace_back(say::other_case_heading(), as_text(seen.test.input));
    return evidence;
  }

  /// Of the writes that changed a wrong cell, or else of all, the last with a decision behind it.
  [[nodiscard]] Evidence blame_move(std::span<const Sighting> move,
                                    const testgen::Mismatch& mismatch, View view) const {
    std::size_t blamed = move.back().probe;
    int best = 0;
    const State* before = &move[0].state;
    for (const Sighting& now : move) {
      const Variable* table = watches_.tables[now.probe];
      if (now.probe < watches_.checkpoints || !has_started(view, *table)) continue;
      const bool hits = std::ranges::any_of(
          mismatch.parts, [&](std::size_t cell) { return now.state[cell] != (*before)[cell]; });
      const bool decided =
          !decision_behind(variables_, *watches_.probes[now.probe].node, table).empty();
      const int score = now.state == *before ? -1 : 1 + (hits ? 2 : 0) + (decided ? 1 : 0);
      if (score >= best) std::tie(best, blamed) = std::pair(score, now.probe);
      before = &now.state;
    }
    const Node& statement = *watches_.probes[blamed].node;
    const Variable* table = watches_.tables[blamed];
    Nodes suspects = decision_behind(variables_, statement, table);
    const Node* loop = (suspects.empty() ? statement : *suspects[0]).loop();
    suspects.insert(suspects.end(), {suspects.empty() ? &statement : loop,
                                     suspects.empty() ? loop : &statement, guard_of(statement)});
    // Where the board was only seen is no evidence against that line.
    if (blamed < watches_.checkpoints) suspects.clear();
    return {line_numbers(suspects),
            (blamed < watches_.checkpoints ? say::state_seen_on : say::state_written_on)(
                statement.line, quoted_code(table->name))};
  }

  /// The tests or the assignments of the index that is wrong, and the mark itself.
  [[nodiscard]] Evidence blame_mark(std::size_t probe, const testgen::Mismatch& mismatch) const {
    const Node& statement = *watches_.probes[probe].node;
    const Variable& table = *watches_.tables[probe];
    const Node* round = statement.loop() != nullptr ? statement.loop() : &statement;
    Nodes suspects;
    for (const Variable* index :
         variables_in(variables_, *marked_entry(statement).indices[mismatch.parts[0]])) {
      for (const Node* node : mismatch.unchecked ? round->all({Kind::if_}) : writers_of(*index)) {
        const Node* test = node->condition();
        if (round->contains(*node) &&
            (!mismatch.unchecked ||
             (test != nullptr && index->used_in(*test) && !table.used_in(*test)))) {
          suspects.insert(suspects.begin(), node);
        }
      }
    }
    suspects.resize(std::min<std::size_t>(suspects.size(), 2));
    suspects.insert(suspects.end(), {guard_of(statement), &statement});
    return {line_numbers(suspects), say::state_written_on(statement.line, quoted_code(table.name))};
  }

  const Context* context_;
  Variables variables_;
  std::vector<Observation> observations_;
  bool boards_;
  Watches watches_;
  Tracer tracer_;
  std::map<Place, Tally> tallies_;
  /// The cases on which a table of that name has held the first state.
  std::map<std::pair<View, std::string_view>, std::set<std::size_t>> started_;
};

/// The smallest failures, then other cases with enough states to tell the places apart.
std::vector<Observation> cases_to_watch(const Context& context,
                                        const testgen::GridProblem& problem) {
  constexpr int largest_area = 36;
  std::vector<Observation> cases;
  const auto add = [&](const testgen::TestCase& test, int least_area, std::size_t most) {
    const testgen::GridCase& grid = testgen::grid_of(test);
    if (cases.size() >= most || grid.area() < least_area || grid.area() > largest_area ||
        context.stopped())
      return;
    if (auto space = problem.state_space(grid)) cases.push_back({test, std::move(*space)});
  };
  add(context.failure.test, 1, 1);
  for (const auto& test : context.finding.failing) add(test, 1, 2);
  for (const auto& test : std::views::reverse(context.finding.failing)) {
    if (testgen::grid_of(test).area() <= 20) add(test, 9, 4);
  }

  for (std::uint64_t number = 0; number < testgen::round_size && cases.size() < 6; ++number) {
    if (problem.is_large(number)) continue;
    const testgen::TestCase test = problem.to_case(problem.grid(number));
    if (testgen::grid_of(test).area() <= 20) add(test, 9, 6);
  }
  return cases;
}

}  // namespace

std::optional<Evidence> watch_states(const Context& context) {
  const testgen::GridProblem* problem = context.problem.grid_problem();
  if (problem == nullptr || !problem->state_space || context.failure.only_debug_prints ||
      context.finding.verdict != judge::Verdict::wrong_answer) {
    return std::nullopt;
  }
  std::vector<Observation> cases = cases_to_watch(context, *problem);
  return cases.empty() ? std::nullopt : StateWatcher(context, std::move(cases)).run();
}

}  // namespace gridwit::debug
