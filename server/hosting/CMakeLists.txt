find_package(spdlog REQUIRED)

earshot_part(hosting
  SOURCES hosted_table.cpp links.cpp tab.cpp tables.cpp
  USES earshot::net earshot::store earshot::table
  HIDES spdlog::spdlog)
