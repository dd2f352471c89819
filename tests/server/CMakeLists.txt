earshot_test(store LABEL server SOURCES hosting_test.cpp store_test.cpp USES earshot::hosting)

# The real program, over HTTP and WebSocket on loopback.
add_test(NAME wire COMMAND npm exec --no -- vitest run --root tests/server
         WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
set_tests_properties(wire PROPERTIES
  LABELS server TIMEOUT 3600 ENVIRONMENT "EARSHOT_BIN=$<TARGET_FILE:earshot>")
