# earshot_unite(<target>)
#
# With EARSHOT_UNITY, the target's sources in one folder are compiled as one unit. They share
# their headers and most of their templates, which are nearly all of the compiler's work.
function(earshot_unite target)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(IS_PREFIX PROJECT_BINARY_DIR "${source}" is_generated)
    if(is_generated)
      continue()
    endif()
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${EARSHOT_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# earshot_part(<name> SOURCES <file>... [USES <target>...] [HIDES <target>...])
#
# Makes the current folder the library earshot::<name>. Headers are included by their path from the
# project's root, yet the root is on no include path: each part offers a folder that holds only a
# link to itself. So including a part that is not named here fails to compile.
# USES is passed on to whoever uses this part; HIDES is not.
function(earshot_part name)
  cmake_parse_arguments(PARSE_ARGV 1 part "" "" "SOURCES;USES;HIDES")
  file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
  set(include_root "${PROJECT_BINARY_DIR}/include/${name}")
  cmake_path(APPEND include_root "${folder}" OUTPUT_VARIABLE link)
  cmake_path(GET link PARENT_PATH link_folder)
  file(MAKE_DIRECTORY "${link_folder}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${link}" SYMBOLIC)

  add_library(earshot_${name} STATIC ${part_SOURCES})
  add_library(earshot::${name} ALIAS earshot_${name})
  target_include_directories(earshot_${name} PUBLIC "${include_root}")
  target_link_libraries(earshot_${name} PUBLIC ${part_USES} PRIVATE ${part_HIDES})
  earshot_unite(earshot_${name})
endfunction()
