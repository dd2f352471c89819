earshot_test(dice LABEL unit SOURCES formula_test.cpp USES earshot::dice)
