earshot_part(support
  SOURCES adept.cpp evening.cpp gambler.cpp maps.cpp tab.cpp
  USES earshot::table earshot::rulesets doctest::doctest)
target_compile_options(earshot_support PRIVATE -O0)
