earshot_part(routes
  SOURCES browser.cpp client_files.cpp entrance.cpp seat.cpp site.cpp
  USES earshot::hosting
  HIDES earshot::import)
