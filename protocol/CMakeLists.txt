earshot_part(protocol
  SOURCES api.cpp json_text.cpp read_request.cpp schema.cpp write_message.cpp
  USES Boost::headers fmt::fmt nlohmann_json::nlohmann_json tl::expected)
