find_package(CLI11 REQUIRED)

add_executable(earshot-bench
  atlas.cpp cast.cpp copies.cpp crawl.cpp crowd.cpp extremes.cpp floor.cpp halls.cpp latency.cpp
  main.cpp recording.cpp served.cpp sight.cpp work.cpp
  wire/deflater.cpp wire/relay.cpp wire/sockets.cpp)
target_link_libraries(earshot-bench
  PRIVATE earshot::import earshot::store earshot::evening CLI11::CLI11)
earshot_unite(earshot-bench)
add_dependencies(earshot-bench earshot)

# This shows only that it runs. No test judges a time.
add_test(NAME bench COMMAND earshot-bench --quick --json)
set_tests_properties(bench PROPERTIES LABELS bench)
