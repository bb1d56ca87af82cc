/* Each form of operator new is seen, and seen once.
   { dg-options -std=c++17 -L$BUILT -ldyncount-heap } */

#include <new>

static void *volatile kept;

struct alignas (128) Wide
{
  char bytes[256];
};

[[gnu::count_memory]] static void
forms ()
{
  kept = new char;
  kept = new char[20];
  kept = new (std::nothrow) char[3000];
}

[[gnu::count_memory]] static void
over_aligned ()
{
  kept = new Wide;
  kept = new Wide[2];
}

int
main ()
{
  forms ();
  over_aligned ();
}

/* { dg-report }
   === memory ===
   1: forms (sum 3021)
   1: over_aligned (sum 768)  */
