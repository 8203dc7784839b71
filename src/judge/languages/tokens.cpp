#include "judge/languages/tokens.hpp"

#include <algorithm>
#include <cctype>

namespace gridwit::judge {
namespace {

bool in_word(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return byte >= 0x80 || std::isalnum(byte) != 0 || letter == '_' || letter == '$';
}

// The length of the comment or literal that `text` starts with, or 0.
std::size_t skipped_length(std::string_view text) {
  const auto through = [&](std::string_view closer) {
    return std::min(text.find(closer, 2), text.size() - closer.size()) + closer.size();
  };
  if (text.starts_with("//")) return through("\n");
  if (text.starts_with("/*")) return through("*/");
  if (text[0] != '"' && text[0] != '\'') return 0;
  const std::string_view quote = text.substr(0, text.starts_with(R"(""")") ? 3 : 1);
  for (std::size_t at = quote.size(); at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text.substr(at).starts_with(quote)) return at + quote.size();
  }
  return text.size();
}

}  // namespace

Tokens tokenize(std::string_view text) {
  Tokens tokens;
  while (!text.empty()) {
    std::size_t length = skipped_length(text);
    if (length == 0) {
      const auto word =
          static_cast<std::size_t>(std::ranges::find_if_not(text, in_word) - text.begin());
      length = std::max<std::size_t>(word, 1);
      if (std::isspace(static_cast<unsigned char>(text[0])) == 0)
        tokens.push_back(text.substr(0, length));
    }
    text.remove_prefix(length);
  }
  return tokens;
}

bool is_word(std::string_view token) { return !token.empty() && in_word(token[0]); }

std::string_view find_tokens(const Tokens& tokens, std::initializer_list<std::string_view> wanted) {
  const auto found = std::ranges::search(tokens, wanted);
  return found.empty() ? std::string_view() : found.front();
}

}  // namespace gridwit::judge
