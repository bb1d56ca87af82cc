/* A template's instances are called before they have bodies to count in.
   { dg-count-options functions=Box::get } */

#include "support.h"

template <typename T>
[[gnu::count, gnu::const]] T
same (T value)
{
  return value;
}

template <typename T> struct Box
{
  T value;

  [[gnu::pure]] T
  get () const
  {
    return value;
  }
};

int
main (int argc, char **)
{
  const Box<int> box = { argc };

  (void)same (1);
  (void)box.get ();
  CHECK (same (argc) + same (argc) == box.get () + box.get ());
}

/* { dg-report }
   === functions ===
   3: same (subtotal)
   3: same<int>
   3: Box::get (subtotal)
   3: Box<int>::get  */
