#include "client.hpp"

namespace earshot::test {

void Client::connect(hosting::HostedTable& table, TabId id) {
  tab.id = id;
  socket_ = std::make_shared<Socket>();
  table.connect(id, tab.seat, socket_);
  for (const protocol::Do& request : unanswered) table.receive(id, request, socket_);
}

void Client::disconnect(hosting::HostedTable& table) {
  if (std::exchange(socket_, nullptr)) table.disconnect(tab.id);
}

void Client::send(hosting::HostedTable& table, protocol::Do request) {
  if (socket_) table.receive(tab.id, request, socket_);
  unanswered.push_back(std::move(request));
}

void Client::read(hosting::HostedTable& table, std::size_t most) {
  if (!socket_) return;
  for (; most > 0 && !socket_->frames.empty(); --most) {
    const protocol::Message message = read_message(socket_->frames.front());
    socket_->frames.pop_front();
    tab.receive(message);
    tab.messages.clear();
    if (const auto* done = std::get_if<protocol::Done>(&message)) settle(done->id, true);
    if (const auto* refused = std::get_if<protocol::Refused>(&message)) settle(refused->id, false);
  }
  if (socket_->closed && socket_->frames.empty()) disconnect(table);
}

void Client::settle(const std::string& id, bool is_accepted) {
  if (std::erase_if(unanswered, [&](const protocol::Do& request) { return request.id == id; }) != 1)
    throw std::logic_error{"An answer is to no command that waits for one: " + id};
  accepted[id] = is_accepted;
}

}  // namespace earshot::test
