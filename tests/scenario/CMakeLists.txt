file(GLOB_RECURSE cases CONFIGURE_DEPENDS cases/*.json)
add_test(NAME scenarios COMMAND earshot scenario ${cases})

earshot_test(saved-scenarios LABEL scenario
  SOURCES saving_test.cpp ../property/director.cpp ../property/messy_maps.cpp
  USES earshot::import earshot::oracle earshot::scenario earshot::support)

add_test(NAME scenario-command COMMAND npm exec --no -- vitest run --root tests/scenario
         WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
set_tests_properties(scenarios scenario-command PROPERTIES
  LABELS scenario ENVIRONMENT "EARSHOT_BIN=$<TARGET_FILE:earshot>")
