#include "served.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <ctime>
#include <fstream>
#include <stdexcept>

#include "server/store/data_folder.hpp"
#include "server/store/store.hpp"

namespace earshot::bench {
namespace {

namespace fs = std::filesystem;

/// What follows `label` on the next line that has it.
std::string read_after(std::FILE* output, std::string_view label) {
  for (std::array<char, 1'000> line{}; std::fgets(line.data(), line.size(), output) != nullptr;) {
    const std::string_view text = line.data();
    if (const auto at = text.find(label); at != std::string_view::npos)
      return std::string{text.substr(at + label.size())};
  }
  throw std::runtime_error{"The server did not start."};
}

/// One field of what the kernel tells of a process or a thread.
template <class Value>
Value status_of(const fs::path& task, std::string_view name) {
  std::ifstream status{task / "status"};
  for (std::string word; status >> word && word != name;) {
  }
  Value value{};
  status >> value;
  return value;
}

}  // namespace

std::vector<Address> store_tables(const fs::path& data, std::span<const Recording> recordings,
                                  std::size_t tables) {
  fs::create_directories(data);
  const auto store = store::Store::open(store::database_in(data)).value();
  const auto save = [&](const store::Commit& commit) {
    if (const auto saved = store->commit(commit); !saved)
      throw std::runtime_error{saved.error().reason};
  };
  save({store::SetUrl{"none"}});  // So that no demo is founded.
  std::vector<Address> addresses;
  while (addresses.size() < tables) {
    const Recording& recording = recordings[addresses.size() % recordings.size()];
    const std::string table = store::new_id();
    const std::string secret = store::new_secret();
    store::WriteRows rows{table};
    for (const Row& row : recording.rows) rows.writes.push_back({Write::Verb::put, row});
    store::Commit commit{store::AddTable{table}, std::move(rows)};
    Address address{.cookie = fmt::format("earshot-{}={}", store->server_id(), secret),
                    .greetings = 2};
    for (const SeatId seat : recording.seats) {
      commit.emplace_back(
          store::Grant{store::digest_of(secret), {store::RightKind::seat, table, seat}});
      address.paths.push_back(
          fmt::format("/api/tables/{}/seats/{}/socket", table, static_cast<int>(seat)));
    }
    save(commit);
    addresses.push_back(std::move(address));
  }
  return addresses;
}

Served::Served(std::span<const Recording> recordings, std::size_t tables)
    : folder_{fs::temp_directory_path() / ("earshot-bench-" + store::new_id())},
      addresses_{store_tables(folder_ / "data", recordings, tables)} {
  const fs::path program = fs::canonical("/proc/self/exe").replace_filename("earshot");
  const std::string command =
      fmt::format("echo process $$; exec {:?} serve --port 0 --backup-hours 0 --data {:?} 2>&1",
                  program.string(), (folder_ / "data").string());
  output_ = popen(command.c_str(), "r");  // NOLINT(bugprone-command-processor)
  process_ = std::stoi(read_after(output_, "process "));
  const int port = std::stoi(read_after(output_, "listening on http://127.0.0.1:"));
  for (Address& address : addresses_) address.port = static_cast<std::uint16_t>(port);
}

Served::~Served() {
  kill(process_, SIGKILL);
  pclose(output_);
  fs::remove_all(folder_);
}

double Served::status_mib(std::string_view name) const {
  return status_of<double>(fmt::format("/proc/{}", process_), name) / 1024;
}

double Served::cpu_ms() const {
  clockid_t clock{};
  timespec time{};
  clock_getcpuclockid(process_, &clock);
  clock_gettime(clock, &time);
  return (1e3 * static_cast<double>(time.tv_sec)) + (1e-6 * static_cast<double>(time.tv_nsec));
}

bool Served::is_busy() const {
  const auto is_asleep = [](const fs::path& thread) {
    return status_of<char>(thread, "State:") == 'S';
  };
  return !std::ranges::all_of(fs::directory_iterator{fmt::format("/proc/{}/task", process_)},
                              is_asleep);
}

}  // namespace earshot::bench
