// An entry is a folder named by the key's hash. It holds the whole key too, so a collision is only
// a miss, and a hash of each file, so a damaged one is too. It appears in one rename.
#include "platform/linux/build_cache.hpp"

#include <cstdlib>
#include <filesystem>
#include <map>
#include <set>
#include <stdexcept>

#include "platform/files.hpp"
#include "platform/linux/helper.hpp"
#include "platform/linux/supervisor.hpp"
#include "platform/machine.hpp"

namespace gridwit::platform {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t most_cache_bytes = std::uintmax_t{1} << 30U;
constexpr auto whole_tree = fs::copy_options::recursive | fs::copy_options::copy_symlinks;

std::string digest_of(std::string_view bytes) {
  return std::to_string(std::hash<std::string_view>()(bytes));
}

/// Empty if the user has no cache folder.
std::string cache_entry(const std::string& key) {
  std::string cache = environment_variable("XDG_CACHE_HOME");
  if (!cache.starts_with('/')) cache = environment_variable("HOME") + "/.cache";
  if (!cache.starts_with('/') || cache == "/.cache") return "";
  return cache + "/gridwit/programs/" + digest_of(key);
}

std::string manifest_of(std::string key, const std::string& folder) {
  std::set<std::string> lines;
  for (const auto& file : fs::recursive_directory_iterator(folder)) {
    if (!fs::is_regular_file(file.symlink_status())) continue;
    lines.insert(file.path().string().substr(folder.size()) + ' ' +
                 digest_of(read_file(file.path(), most_cache_bytes)));
  }
  for (const std::string& line : lines) (key += '\n') += line;
  return key;
}

std::uintmax_t bytes_under(const fs::path& folder) {
  std::uintmax_t bytes = 0;
  std::error_code error;
  for (const auto& file : fs::recursive_directory_iterator(folder, error)) {
    if (fs::is_regular_file(file.symlink_status())) bytes += file.file_size();
  }
  return bytes;
}

// A process that is copying a dropped entry finds it damaged, and builds anew.
void drop_least_recently_used(const fs::path& cache) {
  std::multimap<fs::file_time_type, fs::path, std::greater<>> newest_first;
  for (const auto& entry : fs::directory_iterator(cache)) {
    newest_first.emplace(entry.last_write_time(), entry.path());
  }
  std::uintmax_t bytes = 0;
  for (const auto& [used, entry] : newest_first) {
    bytes += bytes_under(entry);
    if (bytes > most_cache_bytes) fs::remove_all(entry);
  }
}

}  // namespace

bool load_build(const std::string& key, const std::string& folder) {
  const std::string entry = cache_entry(key);
  if (file_kind(entry) != FileKind::folder) return false;
  std::error_code error;
  fs::last_write_time(entry, fs::file_time_type::clock::now(), error);
  try {
    std::unique_lock writing(spawn_mutex());
    fs::copy(entry + "/files", folder, whole_tree);
    writing.unlock();
    if (read_file(entry + "/manifest") == manifest_of(key, folder)) return true;
  } catch (const std::runtime_error& trouble) {
    static_cast<void>(trouble);  // It is built anew.
  }
  fs::remove_all(entry, error);
  empty_folder(folder);
  return false;
}

void store_build(const std::string& key, const std::string& folder) {
  const std::string entry = cache_entry(key);
  std::string draft = entry + ".XXXXXX";
  std::error_code error;
  fs::create_directories(fs::path(entry).parent_path(), error);
  if (entry.empty() || mkdtemp(draft.data()) == nullptr) return;
  try {
    fs::copy(folder, draft + "/files", whole_tree);
    replace_file(draft + "/manifest", manifest_of(key, folder));
    fs::rename(draft, entry);
    drop_least_recently_used(fs::path(entry).parent_path());
  } catch (const std::runtime_error&) {
    fs::remove_all(draft, error);  // The disk is full, or another process was first.
  }
}

bool wanted_before(const std::string& key) {
  const std::string mark = cache_entry("wanted " + key);
  std::error_code error;
  return !mark.empty() && !fs::create_directories(mark, error) && !error;
}

}  // namespace gridwit::platform
