earshot_test(secrecy LABEL secrecy
  SOURCES
    adventure_twins_test.cpp brawl_twins_test.cpp fight_twins_test.cpp house_twins_test.cpp
    named_twins_test.cpp random_twins_test.cpp table_twins_test.cpp trespass_test.cpp
  USES earshot::support)

earshot_test(near-twins LABEL secrecy
  SOURCES
    creature_percepts.cpp event_percepts.cpp ground_percepts.cpp instant.cpp secrets.cpp twin.cpp
    twins.cpp near_twins_test.cpp
  USES earshot::oracle earshot::support)
# Its long mode plays 100,000 commands.
set_tests_properties(near-twins PROPERTIES TIMEOUT 3600)
