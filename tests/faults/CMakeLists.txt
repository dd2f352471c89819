find_package(PkgConfig REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

earshot_test(faults LABEL faults
  SOURCES client.cpp cramped_test.cpp disk.cpp read_message.cpp simulated_server.cpp
          simulation_test.cpp storage_test.cpp stories.cpp ../property/from_nothing.cpp
  USES earshot::keeping earshot_stages PkgConfig::sodium spdlog::spdlog SQLite::SQLite3)
set_tests_properties(faults PROPERTIES WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
