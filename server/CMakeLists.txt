add_subdirectory(import)
add_subdirectory(table)
add_subdirectory(scenario)

# Only what follows knows of threads. To watch the rest too would make the tests take hours.
add_compile_options(${EARSHOT_THREAD_OPTIONS})

add_subdirectory(pictures)
add_subdirectory(net)
add_subdirectory(store)
add_subdirectory(hosting)
add_subdirectory(keeping)
add_subdirectory(routes)
add_subdirectory(cli)
