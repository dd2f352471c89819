earshot_test(table LABEL unit
  SOURCES
    areas_test.cpp
    chat_test.cpp
    doors_test.cpp
    hiding_test.cpp
    input_test.cpp
    seats_test.cpp
    speech_test.cpp
    storage_test.cpp
    undo_test.cpp
    view_test.cpp
    walking_test.cpp
  USES earshot::support)
