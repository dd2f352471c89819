# It plays through the table alone. From the rulesets and the engine it takes only the content, the
# reader of ruleset files, and pure functions of geometry and sheets.
earshot_part(scenario
  SOURCES actions.cpp adventuring.cpp attacks.cpp choices.cpp fighting.cpp folder.cpp format.cpp
          house_rules.cpp items.cpp player.cpp questions.cpp report.cpp rulings.cpp scenario.cpp
          scene.cpp scenery.cpp session.cpp staging.cpp stat_blocks.cpp steps.cpp
  USES earshot::protocol
  HIDES earshot::content earshot::import earshot::rulesets earshot::table)
