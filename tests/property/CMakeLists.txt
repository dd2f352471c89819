earshot_test(property LABEL property
  SOURCES from_nothing.cpp house_rules_test.cpp incremental_test.cpp
  USES earshot::support)

add_subdirectory(oracle)

earshot_test(against-oracle LABEL property
  SOURCES
    director.cpp encounter_of.cpp messy_maps.cpp refereed_evening.cpp symmetry.cpp
    facts_test.cpp ground_test.cpp index_test.cpp symmetry_test.cpp
  USES earshot::import earshot::oracle earshot::support)
set_tests_properties(against-oracle PROPERTIES WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
