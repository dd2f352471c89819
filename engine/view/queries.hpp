#pragma once

#include "engine/view/viewpoint.hpp"
#include "protocol/queries.hpp"

namespace earshot {

Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::FindRoute& query);
Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::Look& query);
Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::FindEarshot& query);

Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::ReadSheet& query);
Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::Preview& query);
Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::ReadBlock& query);

Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::ReadHandout& query);
Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::ReadRules& query);
Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::ReadReference& query);
Result<protocol::Finding> answer(const Viewpoint& dm, const protocol::PreviewTravel& query);
Result<protocol::Finding> answer(const Viewpoint& dm, const protocol::FindGaps& query);
Result<protocol::Finding> answer(const Viewpoint& dm, const protocol::PreviewRules& query);
Result<protocol::Finding> answer(const Viewpoint& dm, const protocol::FindEyes& query);
Result<protocol::Finding> answer(const Viewpoint& dm, const protocol::FindHidingPlaces& query);

/// For the DM: who would notice the walker on each square of its way.
std::vector<std::map<Handle, Awareness>> witnesses_along(const Game& game, Creature walker,
                                                         const std::vector<Square>& way);

}  // namespace earshot
