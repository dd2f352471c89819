earshot_test(table LABEL unit
  SOURCES
    absence_test.cpp
    areas_test.cpp
    chat_test.cpp
    disguise_test.cpp
    dm_tools_test.cpp
    doors_test.cpp
    editor_test.cpp
    fight_test.cpp
    fog_test.cpp
    hiding_test.cpp
    idle_test.cpp
    input_test.cpp
    interruption_test.cpp
    party_test.cpp
    reroll_test.cpp
    scenes_test.cpp
    seats_test.cpp
    speech_test.cpp
    stage_test.cpp
    storage_test.cpp
    tabletop_test.cpp
    undo_test.cpp
    view_test.cpp
    walking_test.cpp
    wording_test.cpp
  USES earshot::support)
