earshot_part(table
  SOURCES checkpoint.cpp demo.cpp log_pages.cpp named_pictures.cpp read_rows.cpp running.cpp
          save_scenario.cpp table.cpp vetting.cpp write_rows.cpp
  USES earshot::protocol
  HIDES earshot::content earshot::rulesets)
