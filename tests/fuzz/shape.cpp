// Whatever the input, its shape keeps the text, and every edit of it can be made.

#include "problems/shape.hpp"

#include "fuzzing.hpp"
#include "problems/edge_cases.hpp"
#include "problems/reductions.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridwit;
  using namespace gridwit::problems;
  const std::string input = std::string(fuzz::text_of(data, size)) + '\n';
  const Shape shape(input);
  fuzz::require(join_lines(shape.lines) == input);
  fuzz::require(shape.blocks.back().first + shape.blocks.back().lines == shape.lines.size());

  const std::vector<InputMaker> makers = reductions_of(input, Reach::values);
  const std::size_t step = (makers.size() / 100) + 1;
  for (std::size_t i = size % step; i < makers.size(); i += step) size_of_input(makers[i]());

  // Validators that take every short text, or two in three of them.
  const Validator valid = [&](const std::string& text) {
    return text.size() < 2 * input.size() && (size % 2 == 0 || text.size() % 3 != 0);
  };
  const std::string harder = varied(input, size, valid);
  fuzz::require(harder == input || valid(harder));
  for (const std::string& copy : mirrored(input)) fuzz::require(copy != input);
  return 0;
}
