earshot_part(table
  SOURCES demo.cpp log_pages.cpp read_rows.cpp running.cpp save_scenario.cpp table.cpp
          write_rows.cpp
  USES earshot::protocol
  HIDES earshot::content earshot::rulesets)
