#include "judge/languages/java_outline.hpp"

#include <vector>

#include "judge/languages/tokens.hpp"

namespace gridwit::judge {
namespace {

class Outliner {
 public:
  explicit Outliner(std::string_view source) : tokens_(tokenize(source)) {}

  JavaOutline read() {
    for (std::size_t index = 0; index < tokens_.size(); ++index) take(index);
    if (outline_.main_class.empty()) outline_.main_class = outline_.file_stem;
    if (!outline_.package.empty()) outline_.main_class.insert(0, outline_.package + ".");
    return outline_;
  }

 private:
  [[nodiscard]] std::string_view at(std::size_t index) const {
    return index < tokens_.size() ? tokens_[index] : " ";
  }

  [[nodiscard]] bool declares_type(std::size_t index) const {
    const std::string_view word = at(index);
    if (!is_word(at(index + 1)) || at(index - 1) == ".") return false;
    if (word == "record") return at(index + 2) == "(" || at(index + 2) == "<";
    return word == "class" || word == "interface" || word == "enum";
  }

  void take(std::size_t index) {
    const std::string_view token = at(index);
    if (token == "{") {
      blocks_.push_back(std::move(declared_));
      declared_.clear();
      is_public_ = false;
    } else if (token == "}" && !blocks_.empty()) {
      blocks_.pop_back();
    } else if (token == "public") {
      is_public_ = blocks_.empty();
    } else if (token == "package" && blocks_.empty()) {
      for (++index; is_word(at(index)) || at(index) == "."; ++index) {
        outline_.package += at(index);
      }
    } else if (declares_type(index)) {
      if (!blocks_.empty()) declared_ = blocks_.back() + "$";
      declared_ += at(index + 1);
      if (is_public_) outline_.file_stem = declared_;
    } else if (token == "void" && at(index + 1) == "main" && at(index + 2) == "(") {
      consider_main();
    }
  }

  // Of several, the original judge would start Main, and an editor the public class.
  void consider_main() {
    if (blocks_.empty() || blocks_.back().empty()) return;
    const std::string& name = blocks_.back();
    const int rank = 1 + (name == outline_.file_stem ? 1 : 0) + (name == "Main" ? 2 : 0);
    if (rank <= main_rank_) return;
    main_rank_ = rank;
    outline_.main_class = name;
  }

  Tokens tokens_;
  JavaOutline outline_{.package = "", .file_stem = "Main", .main_class = ""};
  std::vector<std::string> blocks_;  // the open braces: a class's name, or empty
  std::string declared_;             // the class whose brace comes next
  bool is_public_ = false;
  int main_rank_ = 0;
};

}  // namespace

JavaOutline outline_java(std::string_view source) { return Outliner(source).read(); }

}  // namespace gridwit::judge
