find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)

earshot_part(cli
  SOURCES backup.cpp data.cpp host_link.cpp inspect_creatures.cpp inspect_map.cpp logging.cpp
          play_scenarios.cpp read_file.cpp rulesets.cpp serve.cpp tidy_pictures.cpp
  USES earshot::protocol
  HIDES earshot::import earshot::keeping earshot::routes earshot::rulesets earshot::scenario
        spdlog::spdlog)

add_executable(earshot main.cpp)
target_link_libraries(earshot PRIVATE earshot::cli CLI11::CLI11)
target_compile_definitions(earshot PRIVATE EARSHOT_VERSION="${PROJECT_VERSION}")
