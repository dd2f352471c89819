earshot_test(import LABEL unit
  SOURCES cutter_test.cpp export_test.cpp foundry_test.cpp image_test.cpp mask_test.cpp
          picture_test.cpp universal_vtt_test.cpp weld_test.cpp
  USES earshot::import PkgConfig::vips)
set_tests_properties(import PROPERTIES WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

# Published maps are not ours to ship, so this one is skipped where they are absent.
earshot_test(real-maps LABEL unit SOURCES real_maps_test.cpp USES earshot::import)
set_tests_properties(real-maps PROPERTIES
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  SKIP_REGULAR_EXPRESSION "test cases: +0 ")
