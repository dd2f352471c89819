#include "simulated_server.hpp"

#include <sodium.h>

namespace earshot::test {
namespace {

std::mt19937& dice() {
  static std::mt19937 engine;  // NOLINT(bugprone-random-generator-seed): seed_dice seeds it.
  return engine;
}

}  // namespace

SimulatedServer::SimulatedServer(const std::filesystem::path& database)
    : store_{store::Store::open(database).value()},
      table_{table_id, *store_, committer_, [this](std::function<void()> task) {
               const std::scoped_lock lock{mutex_};
               tasks_.push_back(std::move(task));
               posted_.notify_one();
             }} {}

SimulatedServer::~SimulatedServer() {
  committer_.stop();
}

void SimulatedServer::seed_dice(unsigned seed) {
  static randombytes_implementation seeded{
      .implementation_name = [] { return "seeded"; },
      .random = [] { return static_cast<std::uint32_t>(dice()()); },
      .buf =
          [](void* bytes, std::size_t size) {
            std::generate_n(static_cast<unsigned char*>(bytes), size,
                            [] { return static_cast<unsigned char>(dice()()); });
          }};
  randombytes_set_implementation(&seeded);
  store::new_id();  // libsodium's first use draws numbers of its own.
  dice().seed(seed);
}

bool SimulatedServer::step() {
  std::unique_lock lock{mutex_};
  if (tasks_.empty()) return false;
  const std::function<void()> task = std::move(tasks_.front());
  tasks_.pop_front();
  lock.unlock();
  task();

  // Commits are answered in order, so an empty one marks the end of the task's.
  const auto done = std::make_shared<std::promise<void>>();
  committer_.submit({}, [done](const Result<>& /*result*/) { done->set_value(); });
  done->get_future().wait();
  return true;
}

void SimulatedServer::settle() {
  while (step()) {
  }
}

Result<> SimulatedServer::call(const std::function<Result<>()>& blocking) {
  std::unique_lock lock{mutex_};
  const std::size_t waiting = tasks_.size();
  auto result = std::async(std::launch::async, blocking);
  posted_.wait(lock, [&] { return tasks_.size() > waiting; });
  lock.unlock();
  settle();
  return result.get();
}

}  // namespace earshot::test
