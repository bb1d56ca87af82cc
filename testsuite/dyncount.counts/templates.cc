/* A row for each instantiation, and a subtotal for the template.
   { dg-count-options functions=Box::get,ns::Pool::*,pack } */

#include "support.h"

template <typename T>
[[gnu::count]] T
max (T a, T b)
{
  return a < b ? b : a;
}

template <typename T> struct Alloc
{
};

template <typename T, typename A = Alloc<T>> struct Box
{
  T
  get ()
  {
    return T ();
  }
  void
  put ()
  {
  }
};

namespace ns
{
template <int N> struct Pool
{
  Pool () {}
  void
  take ()
  {
  }
};
}

template <typename T> struct [[gnu::count]] Cell
{
  void
  set ()
  {
  }
};

template <typename... Types>
void
pack (Types...)
{
}

template <int N>
[[gnu::count]] int
depth ()
{
  return depth<N - 1> () + 1;
}

template <>
[[gnu::count]] int
depth<0> ()
{
  return 0;
}

int
main ()
{
  CHECK (max (1, 2) + max (3, 4) + max (1.0, 2.0) == 8);
  Box<int> ().get ();
  Box<int> ().put ();
  Box<Box<char>> ().get ();
  Box<int, void> ().get ();
  ns::Pool<4> pool;
  pool.take ();
  pool.take ();
  ns::Pool<8> ();
  Cell<int> ().set ();
  Cell<char *> ().set ();
  pack ();
  pack (1, 'c');
  CHECK (depth<2> () == 2);
}

/* { dg-report }
   === functions ===
   3: max (subtotal)
   2: max<int>
   1: max<double>
   3: Box::get (subtotal)
   1: Box<int>::get
   1: Box<Box<char>>::get
   1: Box<int, void>::get
   4: ns::Pool (subtotal)
   1: ns::Pool<4>::Pool
   2: ns::Pool<4>::take
   1: ns::Pool<8>::Pool
   2: Cell (subtotal)
   1: Cell<int>::set
   1: Cell<char*>::set
   2: pack (subtotal)
   1: pack<>
   1: pack<int, char>
   3: depth (subtotal)
   1: depth<2>
   1: depth<1>
   1: depth<0>  */
