#pragma once

#include "engine/view/viewpoint.hpp"
#include "protocol/queries.hpp"

namespace earshot {

Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::FindRoute& query);
Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::Look& query);
Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::FindEarshot& query);

}  // namespace earshot
