/* A task's objects are copied by the thread that meets it, and destroyed by
   the one that runs it.  Both happen under the same stack.
   { dg-count-options stacks=* } { dg-options -fopenmp } { dg-require openmp } */

struct Item
{
  Item () = default;
  Item (const Item &) {}
  ~Item () {}
  void
  use ()
  {
  }
};

static void
spawn ()
{
  Item item;

  for (int i = 0; i < 10; i++)
#pragma omp task firstprivate(item)
    item.use ();
}

int
main ()
{
#pragma omp parallel num_threads(3)
#pragma omp single
  spawn ();
}

/* { dg-report }
   === functions ===
   1: main @ main
   1: spawn @ main;spawn
   10: Item::Item @ main;spawn;Item::Item
   10: Item::use @ main;spawn;Item::use
   11: Item::~Item @ main;spawn;Item::~Item  */
