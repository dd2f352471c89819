find_package(PkgConfig REQUIRED)
find_package(SQLite3 3.38 REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

earshot_part(store
  SOURCES committer.cpp data_folder.cpp file.cpp format.cpp random.cpp snapshot.cpp sqlite.cpp
          store.cpp write.cpp
  USES earshot::table Threads::Threads
  HIDES PkgConfig::sodium SQLite::SQLite3)
