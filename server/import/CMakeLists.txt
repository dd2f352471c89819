find_package(PkgConfig REQUIRED)
pkg_check_modules(glib REQUIRED IMPORTED_TARGET glib-2.0)

earshot_part(import
  SOURCES creature_file.cpp export.cpp file_name.cpp inspect.cpp inspect_creatures.cpp
          json_field.cpp map_file.cpp plain_picture.cpp segment.cpp sketch.cpp universal_vtt.cpp
          weld.cpp
          creatures/foundry_actor.cpp creatures/foundry_entries.cpp creatures/foundry_gear.cpp
          creatures/foundry_heading.cpp creatures/foundry_numbers.cpp creatures/foundry_spells.cpp
          creatures/improved_initiative.cpp creatures/open5e.cpp
          creatures/text_blocks.cpp creatures/text_lines.cpp
          foundry/canvas.cpp foundry/fields.cpp foundry/lights.cpp foundry/scene.cpp
          foundry/walls.cpp
  USES earshot::pictures earshot::protocol
  HIDES earshot::content PkgConfig::glib)
