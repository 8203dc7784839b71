#include "debug/repair/schema.hpp"

#include <algorithm>
#include <utility>

namespace gridwit::debug {
namespace {

using Place = Change::Place;

bool is_primitive(std::string_view type) {
  static const Words types{"int", "long", "long long", "ll", "short", "char", "bool", "boolean"};
  return std::ranges::count(types, type) > 0;
}

/// The type to which the forms of an expression are cast, so that the compiler blames the form
/// that has another. Empty if the expression cannot be a site.
std::string_view type_of_site(const Syntax& syntax, const Node& node) {
  const Node* owner = node.parent;
  while (owner != nullptr && owner->is({Kind::parentheses, Kind::list})) owner = owner->parent;
  if (owner == nullptr || node.is({Kind::list, Kind::arguments, Kind::declaration})) return "";
  const bool java = syntax.dialect().family == Family::java;
  if (owner->kind != Kind::switch_ && owner->kind != Kind::ternary && owner->condition() == &node) {
    if (node.kind == Kind::boolean) return "";  // Java must see that `while (true)` never ends.
    return java ? "(boolean)" : "!!";
  }
  const Node* value = owner->kind == Kind::declarator ? owner->child("value") : nullptr;
  if (value == nullptr || (value != &node && node.parent->kind != Kind::list) ||
      owner->children[0]->type == "reference_declarator") {
    return "";
  }
  const Node* type = owner->parent->child("type");
  if (type == nullptr) return "";
  const bool element = value != &node;
  const bool constant = owner->parent->text.find("const") != std::string_view::npos ||
                        owner->parent->text.find("final") != std::string_view::npos;
  const std::string_view name = type->text.substr(0, element ? type->text.find('[') : ~0U);
  const bool scalar = element || (owner->children[0]->kind == Kind::identifier &&
                                  owner->child("dimensions") == nullptr && !constant);
  if (!scalar || !is_primitive(name)) return "";
  return name;
}

bool can_be_site(const Syntax& syntax, const Node& node) {
  if (node.parent == nullptr) return false;
  if (!type_of_site(syntax, node).empty()) return true;
  if (node.function() == nullptr || node.parent->type == "labeled_statement") return false;
  if (node.kind == Kind::block) return node.parent->kind != Kind::switch_;
  return node.is_statement() && node.kind != Kind::declaration;
}

/// Whether the added code declares a variable, which the rest of the block must see.
bool adds_variable(const Syntax& syntax, const Change& change) {
  const auto added = Syntax::parse(syntax.dialect(), change.text);
  return added && std::ranges::count(added->root().children, Kind::declaration, &Node::kind) > 0;
}

/// Null if there is none.
std::pair<const Node*, Place> site_of(const Syntax& syntax, const Change& change) {
  const Node* node = change.node;
  if (change.place != Place::inside) {
    if (node->function() == nullptr) return {};
    if (!adds_variable(syntax, change)) return {node, change.place};
    node = node->parent;
  }
  while (node != nullptr && !can_be_site(syntax, *node)) node = node->parent;
  return {node, Place::inside};
}

bool is_import(const Change& change) {
  return change.node->kind == Kind::root && change.place == Place::before;
}

}  // namespace

bool Schema::can_hold(const Syntax& syntax, const Edit& edit) {
  return std::ranges::all_of(edit.changes, [&](const Change& change) {
    return is_import(change) || site_of(syntax, change).first != nullptr;
  });
}

std::string Schema::add(const Edit& edit, std::size_t id) {
  std::vector<Position> positions;
  for (const Change& change : edit.changes) positions.push_back(site_of(*syntax_, change));
  std::map<Position, Changes> by_site;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const Change& change = edit.changes[i];
    if (is_import(change)) {
      if (imports_.find(change.text) == std::string::npos) imports_ += change.text;
      continue;
    }
    // A form holds no other site, so the outermost takes all the changes within it.
    Position outermost = positions[i];
    for (const auto& [node, place] : positions) {
      const bool beside = node == outermost.first && outermost.second != Place::inside;
      if (node != nullptr && place == Place::inside && node->contains(*outermost.first) &&
          !beside) {
        outermost = {node, place};
      }
    }
    by_site[outermost].push_back(change);
  }

  std::string choices;
  for (auto& [position, changes] : by_site) {
    const auto& [node, place] = position;
    // A change may reach into the blanks around its node.
    std::size_t begin = place == Place::inside ? node->begin : changes[0].begin;
    std::size_t end = place == Place::inside ? node->end : changes[0].end;
    for (const Change& change : changes) {
      begin = std::min(begin, change.begin);
      end = std::max(end, change.end);
    }
    for (Change& change : changes) {
      change.begin -= begin;
      change.end -= begin;
    }
    Site& site = sites_.try_emplace(position, Site{sites_.size(), {}}).first->second;
    site.forms.emplace_back(id, splice(syntax_->text().substr(begin, end - begin), changes));
    choices += ' ' + std::to_string(site.number) + ' ' + std::to_string(site.forms.size());
  }
  return choices;
}

void Schema::Listing::append(std::string_view more) {
  text += more;
  line += static_cast<int>(std::ranges::count(more, '\n'));
}

Schema::Listing Schema::write() const {
  Listing listing;
  // Java's package line must stay first. The others go below it, with the user's own.
  const Node& root = syntax_->root();
  std::size_t done = 0;
  bool imported = false;
  for (const Node* node : root.children) {
    listing.append(syntax_->text().substr(done, node->begin - done));
    const bool header = node->type == "package_declaration" || node->type == "preproc_include";
    if (!header && !std::exchange(imported, true)) listing.append('\n' + imports_);
    write(*node, listing);
    done = node->end;
  }
  listing.append(syntax_->text().substr(done));
  return listing;
}

void Schema::write(const Node& node, Listing& listing) const {
  // Java refuses a method that may end without a value, and blames its last line, not the form.
  const bool must_return = node.kind == Kind::block && node.parent->type == "method_declaration" &&
                           node.parent->child("type") != nullptr &&
                           node.parent->child("type")->text != "void";
  if (must_return) listing.append("{if(true)");
  if (sites_.contains({&node, Place::before})) write_site({&node, Place::before}, listing);
  if (sites_.contains({&node, Place::inside})) {
    write_site({&node, Place::inside}, listing);
  } else {
    write_children(node, listing);
  }
  if (sites_.contains({&node, Place::after})) write_site({&node, Place::after}, listing);
  if (must_return) listing.append("throw null;}");
}

void Schema::write_children(const Node& node, Listing& listing) const {
  std::size_t done = node.begin;
  for (const Node* child : node.children) {
    listing.append(syntax_->text().substr(done, child->begin - done));
    write(*child, listing);
    done = child->end;
  }
  listing.append(syntax_->text().substr(done, node.end - done));
  // Otherwise one form that drops an assignment would make Java refuse the whole program.
  if (node.kind == Kind::declarator && node.parent->type == "local_variable_declaration" &&
      node.child("value") == nullptr) {
    const std::string_view type = node.parent->child("type")->text;
    const bool number = (is_primitive(type) || type == "double") && node.children.size() == 1;
    const char* zero = type == "boolean" ? "=false" : "=0";
    listing.append(number ? zero : "=null");
  }
}

void Schema::write_site(const Position& position, Listing& listing) const {
  const auto& [node, place] = position;
  const Site& site = sites_.at(position);
  const bool java = syntax_->dialect().family == Family::java;
  const std::string choice =
      (java ? "GridwitSteps.choice[" : "gridwit_choice[") + std::to_string(site.number) + "]==";
  std::string cast(place == Place::inside ? type_of_site(*syntax_, *node) : "");
  if (is_primitive(cast)) cast = '(' + cast + ')';
  const bool expression = !cast.empty();

  listing.append(expression ? '(' + choice + "0?" + cast + '(' : "{if(" + choice + "0){");
  if (place == Place::inside) write_children(*node, listing);
  listing.append(expression ? ")" : "}");
  for (std::size_t i = 0; i < site.forms.size(); ++i) {
    const auto& [id, form] = site.forms[i];
    // The last form needs no test, and so Java sees that one of them always runs.
    const std::string test = i + 1 == site.forms.size() ? "" : choice + std::to_string(i + 1);
    listing.append("\n");
    const int first_line = listing.line;
    if (expression) {
      listing.append(fill(test.empty() ? ":$1($2)" : ":$0?$1($2)", {test, cast, form}));
    } else {
      listing.append(fill(test.empty() ? "else{$1\n}" : "else if($0){$1\n}", {test, form}));
    }
    for (int line = first_line; line <= listing.line; ++line) listing.owners[line] = id;
  }
  listing.append(expression ? "\n)" : "\n}");
}

}  // namespace gridwit::debug
