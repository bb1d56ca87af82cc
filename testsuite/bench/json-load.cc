/* Prints and parses a JSON document again and again.  */

#include <nlohmann/json.hpp>

int
main ()
{
  nlohmann::json document;

  for (int i = 0; i < 2000; i++)
    document.push_back ({ { "id", i },
                          { "name", "item " + std::to_string (i * 7919) },
                          { "weights", { i / 3.0, i * 0.25, -i } },
                          { "spare", i % 3 == 0 } });
  for (int round = 0; round < 10; round++)
    if (nlohmann::json::parse (document.dump (2)) != document)
      return 1;
  return 0;
}
