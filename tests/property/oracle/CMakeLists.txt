# It sees the protocol alone, so it cannot borrow a mistake from the engine.
earshot_part(oracle
  SOURCES areas.cpp ground.cpp light.cpp plane.cpp referee.cpp sight.cpp signs.cpp sound.cpp walls.cpp
  USES earshot::protocol)
