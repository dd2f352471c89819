find_package(CLI11 REQUIRED)

add_executable(earshot-bench crawl.cpp floor.cpp halls.cpp main.cpp)
target_link_libraries(earshot-bench PRIVATE earshot::import earshot::support CLI11::CLI11)
earshot_unite(earshot-bench)

# This shows only that it runs. No test judges a time.
add_test(NAME bench COMMAND earshot-bench --quick --json)
set_tests_properties(bench PROPERTIES LABELS bench)
