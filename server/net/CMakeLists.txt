find_package(Boost 1.81 REQUIRED COMPONENTS url)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)

earshot_part(net
  SOURCES http.cpp server.cpp websocket.cpp
  USES earshot::protocol
  HIDES Boost::url spdlog::spdlog Threads::Threads)
