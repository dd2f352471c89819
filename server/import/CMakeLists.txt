find_package(PkgConfig REQUIRED)
pkg_check_modules(glib REQUIRED IMPORTED_TARGET glib-2.0)

earshot_part(import
  SOURCES file_name.cpp inspect.cpp json_field.cpp map_file.cpp plain_picture.cpp segment.cpp
          sketch.cpp universal_vtt.cpp weld.cpp
  USES earshot::pictures earshot::protocol
  HIDES PkgConfig::glib)
