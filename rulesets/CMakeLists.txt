find_package(tomlplusplus REQUIRED)

add_subdirectory(content)

# The first is the default.
foreach(id wise-counsel standard)
  set(file "${CMAKE_CURRENT_SOURCE_DIR}/shipped/${id}.toml")
  file(READ "${file}" toml)
  string(APPEND shipped_entries "\n      ShippedFile{\"${id}\", R\"toml(${toml})toml\"},")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
endforeach()
configure_file(shipped_files.cpp.in shipped_files.cpp @ONLY)

earshot_part(rulesets
  SOURCES
    modules/diagonals.cpp
    modules/hearing_ranges.cpp
    modules/hiding_tie.cpp
    modules/keen_senses.cpp
    modules/play.cpp
    modules/sight.cpp
    modules/traits.cpp
    option.cpp
    rulebook.cpp
    ruleset_file.cpp
    "${CMAKE_CURRENT_BINARY_DIR}/shipped_files.cpp"
  USES earshot::engine earshot::content
  HIDES tomlplusplus::tomlplusplus)
