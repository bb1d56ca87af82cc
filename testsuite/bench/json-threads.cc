/* Runs the load of json-load.cc in several threads at once.  Each repeats it,
   so that a profiler's start-up is a small part of the run.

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
    thread = std::thread ([] {
      for (int i = 0; i < 10; i++)
        load ();
    });
  for (std::thread &thread : threads)
    thread.join ();
}
