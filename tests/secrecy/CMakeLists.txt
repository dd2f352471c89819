earshot_test(secrecy LABEL secrecy SOURCES named_twins_test.cpp random_twins_test.cpp
             USES earshot::support)
