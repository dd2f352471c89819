find_package(PkgConfig REQUIRED)
find_package(spdlog REQUIRED)
pkg_check_modules(gio REQUIRED IMPORTED_TARGET gio-2.0)

earshot_part(routes
  SOURCES browser.cpp cacheable.cpp client_files.cpp creatures.cpp entrance.cpp guards.cpp images.cpp
          keeping.cpp log.cpp maps.cpp pictures.cpp room.cpp seat.cpp site.cpp transfers.cpp
  USES earshot::hosting earshot::pictures
  HIDES earshot::content earshot::import earshot::keeping PkgConfig::gio spdlog::spdlog)
