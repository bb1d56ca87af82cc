/* Calls to methods count under the static type, devirtualised or not.
   { dg-count-options calls=Sink.*,Plain::method call-values=Shape::scale:1 }
   { dg-count-options values=Plain::method:1 } */

#include "support.h"

struct [[gnu::count_calls]] Shape
{
  virtual int area () const = 0;
  virtual void
  scale (int)
  {
  }
  virtual void
  unused ()
  {
  }
  void
  not_virtual ()
  {
  }
  void (*on_draw) () = [] {};
};

struct Square final : Shape
{
  int
  area () const override
  {
    return 4;
  }
};

namespace
{
struct Sink
{
  virtual void
  put ()
  {
  }
  virtual void
  flush ()
  {
  }
};
}

struct Plain
{
  void
  method (int)
  {
  }
  [[gnu::count_calls, gnu::count_context]] static void
  shared ()
  {
  }
};

template <typename T>
static void
use (T)
{
  Plain::shared ();
}

int
main ()
{
  Square square;
  Shape &known = square;
  Shape *volatile unknown = &square;
  Sink sink;

  CHECK (known.area () + unknown->area () + square.area () == 12);
  unknown->scale (3);
  known.scale (4);
  known.not_virtual ();
  known.on_draw ();
  sink.put ();
  (&sink)->put ();
  Plain ().method (9);
  use (1);
  use ('c');
}

/* { dg-report }
   === calls ===
   5: Shape (subtotal)
   2: Shape::area
   2: Shape::scale
   0: Shape::unused
   1: Shape.on_draw
   2: Sink (subtotal)
   2: Sink::put
   0: Sink::flush
   1: Plain::method
   1: Plain::shared @ use<int>
   1: Plain::shared @ use<char>
   === values ===
   2: Shape::scale:1 (sum 7, min 3, max 4)
   1: Plain::method:1 (sum 9, min 9, max 9)  */
