earshot_part(support
  SOURCES adept.cpp evening.cpp gambler.cpp house_rules.cpp maps.cpp tab.cpp
  USES earshot::table earshot::rulesets doctest::doctest)
target_compile_options(earshot_support PRIVATE -O0)
