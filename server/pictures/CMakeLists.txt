find_package(PkgConfig REQUIRED)
pkg_check_modules(vips REQUIRED IMPORTED_TARGET GLOBAL vips-cpp>=8.13)

earshot_part(pictures
  SOURCES picture.cpp
  USES earshot::protocol
  HIDES PkgConfig::vips)
