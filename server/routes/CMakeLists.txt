earshot_part(routes
  SOURCES browser.cpp client_files.cpp creatures.cpp entrance.cpp imports.cpp maps.cpp pictures.cpp
          seat.cpp site.cpp
  USES earshot::hosting earshot::pictures
  HIDES earshot::content earshot::import)
