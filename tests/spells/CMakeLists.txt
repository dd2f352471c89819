earshot_test(content LABEL unit
  SOURCES
    character_data_test.cpp
    spell_data_test.cpp
  USES earshot::content)

earshot_test(spells LABEL unit
  SOURCES
    arena.cpp
    casting_test.cpp
    features_test.cpp
    harm_test.cpp
    influence_test.cpp
    perception_test.cpp
  USES earshot::support earshot::content)
