add_subdirectory(dice)
