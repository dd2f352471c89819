earshot_test(content LABEL unit
  SOURCES
    character_data_test.cpp
    spell_data_test.cpp
  USES earshot::content)
