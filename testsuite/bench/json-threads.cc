/* Runs the load of json-load.cc in several threads at once.

   Usage: json-threads THREADS  */

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <thread>
#include <vector>

#define main load
#include "json-load.cc"
#undef main

int
main (int argc, char **argv)
{
  std::vector<std::thread> threads (argc > 1 ? atoi (argv[1]) : 1);

  for (std::thread &thread : threads)
    thread = std::thread (load);
  for (std::thread &thread : threads)
    thread.join ();
}
