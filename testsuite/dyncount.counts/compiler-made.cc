/* functions=* leaves out what the compiler writes, and the system's headers.
   { dg-count-options functions=* } */

#include <new>
#include <utility>

struct Part
{
  Part () {}
  Part (const Part &) {}
  ~Part () {}
};

struct Whole
{
  Part part;
  Whole () = default;
};

static Whole global;
static thread_local Whole local;

int
main ()
{
  Whole copy = std::move (global);
  (void)&local;
}

/* { dg-report }
   === functions ===
   1: main
   2: Part::Part
   1: Part::Part
   3: Part::~Part  */
