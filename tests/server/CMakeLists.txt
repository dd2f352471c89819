earshot_test(store LABEL server SOURCES hosting_test.cpp store_test.cpp USES earshot::hosting)

earshot_test(layout LABEL server SOURCES layout_test.cpp USES earshot::store earshot::engine)
target_compile_definitions(test-layout PRIVATE
  SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples" PRESENT_LAYOUT="${PROJECT_BINARY_DIR}/layout.txt")

# The real program, over HTTP and WebSocket on loopback.
add_test(NAME wire COMMAND npm exec --no -- vitest run --root tests/server
         WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
set_tests_properties(wire PROPERTIES
  LABELS server TIMEOUT 3600 ENVIRONMENT "EARSHOT_BIN=$<TARGET_FILE:earshot>")
