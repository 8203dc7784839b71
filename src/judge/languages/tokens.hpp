#pragma once

// A rough lexer for the languages that look like C. It reads files that do not compile too.

#include <initializer_list>
#include <string_view>
#include <vector>

namespace gridwit::judge {

using Tokens = std::vector<std::string_view>;

/// Words and single punctuation marks, without comments and literals. They point into `text`.
Tokens tokenize(std::string_view text);

/// Whether a token is a name, a keyword or a number.
bool is_word(std::string_view token);

/// The first token of the first place where `wanted` stand in a row, or an empty view.
std::string_view find_tokens(const Tokens& tokens, std::initializer_list<std::string_view> wanted);

}  // namespace gridwit::judge
