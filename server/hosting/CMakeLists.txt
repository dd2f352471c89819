find_package(PkgConfig REQUIRED)
find_package(spdlog REQUIRED)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET GLOBAL prometheus-cpp-core)

earshot_part(hosting
  SOURCES hosted_table.cpp links.cpp meters.cpp tab.cpp tables.cpp
  USES earshot::net earshot::store earshot::table PkgConfig::prometheus
  HIDES spdlog::spdlog)
