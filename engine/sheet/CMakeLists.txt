earshot_part(sheet
  SOURCES derived.cpp goods.cpp sums.cpp weapons.cpp
  USES earshot::protocol earshot::dice)
