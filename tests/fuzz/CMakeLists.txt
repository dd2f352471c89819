earshot_part(fuzz SOURCES mutator.cpp target.cpp)
# Coverage of the mutator would only mislead the fuzzer.
if(EARSHOT_LIBFUZZER)
  target_compile_options(earshot_fuzz PRIVATE -fno-sanitize=all)
endif()

add_library(earshot_stages STATIC stages.cpp)
target_link_libraries(earshot_stages PUBLIC earshot::fuzz earshot::support)
target_compile_options(earshot_stages PRIVATE -O0)

# earshot_fuzzer(<name> MUTATIONS <number> [SOURCES <file>...] USES <target>...)
#
# Makes the test replay-<name> from <name>.cpp and, with EARSHOT_LIBFUZZER, the fuzzer fuzz-<name>.
function(earshot_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 fuzzer "" "MUTATIONS" "SOURCES;USES")
  add_library(earshot_fuzz_${name} OBJECT ${name}.cpp seeds.cpp ${fuzzer_SOURCES})
  target_link_libraries(earshot_fuzz_${name} PUBLIC earshot::fuzz ${fuzzer_USES})
  target_compile_options(earshot_fuzz_${name} PUBLIC -O0)
  target_compile_definitions(earshot_fuzz_${name} INTERFACE EARSHOT_TARGET="${name}")

  add_executable(replay-${name} replay.cpp)
  target_link_libraries(replay-${name} PRIVATE earshot_fuzz_${name})
  add_test(NAME replay-${name} COMMAND replay-${name} ${fuzzer_MUTATIONS}
           WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(replay-${name} PROPERTIES LABELS fuzz)

  if(EARSHOT_LIBFUZZER)
    add_executable(fuzz-${name} libfuzzer.cpp)
    target_link_libraries(fuzz-${name} PRIVATE earshot_fuzz_${name})
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  endif()
endfunction()

earshot_fuzzer(archives MUTATIONS 200 USES earshot::keeping)
earshot_fuzzer(commands MUTATIONS 500 SOURCES frames.cpp USES earshot_stages)
earshot_fuzzer(dice MUTATIONS 5000 USES earshot::dice)
earshot_fuzzer(maps MUTATIONS 2000 USES earshot::import earshot::table)
earshot_fuzzer(records MUTATIONS 200 USES earshot_stages)
earshot_fuzzer(rulesets MUTATIONS 300 USES earshot::rulesets earshot::table)
earshot_fuzzer(stat_blocks MUTATIONS 500 USES earshot::import earshot::table)
