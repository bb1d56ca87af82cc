/* Parses JSON from three kinds of input, each with a lexer of its own.  */

#include <nlohmann/json.hpp>
#include <sstream>

int
main ()
{
  using nlohmann::json;

  const std::string text = R"({"a": [1, 2, 3]})";
  std::istringstream stream ("[true, null]");

  return !(json::accept (text) && json::accept (stream) && json::accept ("7"));
}
