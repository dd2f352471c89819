# The benchmark uses this too, where unoptimised inline functions would displace the engine's own.
earshot_part(evening
  SOURCES adept.cpp evening.cpp maps.cpp tab.cpp
  USES earshot::table earshot::rulesets)

earshot_part(support
  SOURCES gambler.cpp house_rules.cpp
  USES earshot::evening doctest::doctest)
target_compile_options(earshot_support PRIVATE -O0)
