find_package(tomlplusplus REQUIRED)

add_subdirectory(content)

# embed_toml(<variable> <folder> <id>...) makes a ShippedFile of each file.
function(embed_toml variable folder)
  foreach(id ${ARGN})
    set(file "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/${id}.toml")
    file(READ "${file}" toml)
    string(APPEND entries "\n      ShippedFile{\"${id}\", R\"toml(${toml})toml\"},")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  endforeach()
  set(${variable} "${entries}" PARENT_SCOPE)
endfunction()

# The first is the default.
embed_toml(shipped_entries shipped wise-counsel standard realms graded gritty)
embed_toml(data_entries modules/data
  absence articles-of-play articles-of-the-world components gear graded-conditions injuries light
  objects tables terrains traps)
configure_file(shipped_files.cpp.in shipped_files.cpp @ONLY)

earshot_part(rulesets
  SOURCES
    checks.cpp
    loading.cpp
    modules/afflictions.cpp
    modules/attendance.cpp
    modules/attitudes.cpp
    modules/attunement.cpp
    modules/breath.cpp
    modules/brink.cpp
    modules/brooms.cpp
    modules/carrying.cpp
    modules/charges.cpp
    modules/combat_stress.cpp
    modules/conditions.cpp
    modules/confusion.cpp
    modules/cover_roll.cpp
    modules/diagonals.cpp
    modules/dying.cpp
    modules/exhaustion.cpp
    modules/fear.cpp
    modules/flanking.cpp
    modules/flight.cpp
    modules/fuel.cpp
    modules/gear.cpp
    modules/hands.cpp
    modules/hearing_ranges.cpp
    modules/hiding.cpp
    modules/hiding_tie.cpp
    modules/hiding_together.cpp
    modules/inspiration.cpp
    modules/keen_senses.cpp
    modules/levelling.cpp
    modules/light.cpp
    modules/lingering_injuries.cpp
    modules/massive_damage.cpp
    modules/melee_cover.cpp
    modules/mounts.cpp
    modules/numbers.cpp
    modules/play.cpp
    modules/potions.cpp
    modules/proportional_pace.cpp
    modules/provisions.cpp
    modules/provoking.cpp
    modules/readying.cpp
    modules/safe_rests.cpp
    modules/scrolls.cpp
    modules/shared_turns.cpp
    modules/sight.cpp
    modules/size_limited_push.cpp
    modules/spell_components.cpp
    modules/surprise.cpp
    modules/traits.cpp
    modules/wielding.cpp
    modules/willingness.cpp
    option.cpp
    reference.cpp
    rulebook.cpp
    ruleset_file.cpp
    shipped.cpp
    spelling.cpp
    "${CMAKE_CURRENT_BINARY_DIR}/shipped_files.cpp"
  USES earshot::engine earshot::content
  HIDES tomlplusplus::tomlplusplus)
