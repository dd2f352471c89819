#pragma once

namespace earshot::cli {

/// Sends the log to the standard error: as text, or as one JSON object a line.
void start_log(bool as_json);

}  // namespace earshot::cli
