earshot_test(property LABEL property SOURCES incremental_test.cpp USES earshot::support)
