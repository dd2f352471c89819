find_package(LibArchive REQUIRED)
find_package(spdlog REQUIRED)

earshot_part(keeping
  SOURCES archive_format.cpp archive_reader.cpp backups.cpp checkpoints.cpp chores.cpp opening.cpp
          pack.cpp restore.cpp sweep.cpp unpack.cpp zip.cpp
  USES earshot::hosting
  HIDES earshot::pictures LibArchive::LibArchive spdlog::spdlog)
