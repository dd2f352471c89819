find_package(Boost 1.81 REQUIRED COMPONENTS url)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)

earshot_part(net
  SOURCES connection.cpp crowd.cpp http.cpp line.cpp proxies.cpp request.cpp sending.cpp server.cpp
          websocket.cpp workers.cpp
  USES earshot::protocol
  HIDES Boost::url spdlog::spdlog Threads::Threads)
