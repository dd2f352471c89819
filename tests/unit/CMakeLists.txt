earshot_test(table LABEL unit
  SOURCES
    chat_test.cpp
    doors_test.cpp
    input_test.cpp
    seats_test.cpp
    storage_test.cpp
    undo_test.cpp
    view_test.cpp
    walking_test.cpp
  USES earshot::support)
