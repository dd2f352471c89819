earshot_part(dice
  SOURCES cursor.cpp formula.cpp parse.cpp pool.cpp
  USES earshot::protocol)
