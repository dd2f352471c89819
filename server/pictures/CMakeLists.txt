find_package(PkgConfig REQUIRED)
pkg_check_modules(vips REQUIRED IMPORTED_TARGET GLOBAL vips-cpp>=8.13)

earshot_part(pictures
  SOURCES codecs.cpp cutter.cpp image.cpp mask.cpp picture.cpp pyramid.cpp stitch.cpp
          tile_cache.cpp tile_file.cpp tiles.cpp
  USES earshot::protocol
  HIDES PkgConfig::vips)
