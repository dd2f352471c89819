add_subdirectory(pictures)
add_subdirectory(import)
add_subdirectory(table)
