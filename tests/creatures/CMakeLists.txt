earshot_test(creatures LABEL unit
  SOURCES bestiary_test.cpp formats_test.cpp prose_test.cpp
  USES earshot::content earshot::import)
set_tests_properties(creatures PROPERTIES WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

# Other projects' files are not ours to ship, so this one is skipped where they are absent.
earshot_test(real-creatures LABEL unit
  SOURCES real_creatures_test.cpp
  USES earshot::content earshot::import)
set_tests_properties(real-creatures PROPERTIES
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  SKIP_REGULAR_EXPRESSION "test cases: +0 ")

earshot_test(monster-actions LABEL unit
  SOURCES actions_at_table_test.cpp
  USES earshot::content earshot::support)
