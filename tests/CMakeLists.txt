# One folder and one CTest label for each kind of test.

find_package(doctest REQUIRED)

# clang-tidy looks for its checks beside the unit, which is in the build folder.
configure_file(.clang-tidy .clang-tidy COPYONLY)

add_library(earshot_test_main OBJECT main.cpp)
target_link_libraries(earshot_test_main PUBLIC doctest::doctest)

# earshot_test(<name> LABEL <label> SOURCES <file>... USES <target>...)
function(earshot_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "LABEL" "SOURCES;USES")
  add_executable(test-${name} ${test_SOURCES})
  target_link_libraries(test-${name} PRIVATE earshot_test_main ${test_USES})
  earshot_unite(test-${name})
  # Test code is not worth optimising, and compiles three times as fast without.
  target_compile_options(test-${name} PRIVATE -O0)
  add_test(NAME ${name} COMMAND test-${name})
  set_tests_properties(${name} PROPERTIES LABELS ${test_LABEL})
endfunction()

add_subdirectory(support)
add_subdirectory(unit)
add_subdirectory(property)
add_subdirectory(secrecy)
add_subdirectory(scenario)
add_subdirectory(dice)
add_subdirectory(spells)
add_subdirectory(import)
add_subdirectory(creatures)
add_subdirectory(server)
add_subdirectory(fuzz)
add_subdirectory(faults)
add_subdirectory(bench)
