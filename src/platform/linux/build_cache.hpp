#pragma once

// Built programs, kept in the user's cache folder. Any number of processes may share it, and it may
// be deleted at any time. A cache that cannot be read or written is only slow, so nothing throws.

#include <string>

namespace gridwit::platform {

/// Copies what was built for `key` into the empty `folder`. False if the cache lacks it.
bool load_build(const std::string& key, const std::string& folder);

/// `key` is everything that decides what the files in `folder` are. Past 1 GiB in all, the entries
/// that were used longest ago are dropped.
void store_build(const std::string& key, const std::string& folder);

/// Whether any process has asked this before. For a build that pays only if it is used again.
bool wanted_before(const std::string& key);

}  // namespace gridwit::platform
