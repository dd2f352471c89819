#pragma once

#include <string>

#include "protocol/messages.hpp"

namespace earshot::fuzz {

/// What a browser would send. It has a file to itself, since it is slow to compile.
std::string frame_of(const protocol::Request& request);

}  // namespace earshot::fuzz
