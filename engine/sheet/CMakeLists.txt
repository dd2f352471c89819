earshot_part(sheet
  SOURCES derived.cpp sums.cpp weapons.cpp
  USES earshot::protocol earshot::dice)
