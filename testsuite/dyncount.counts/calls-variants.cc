/* Calls to a constructor or a destructor have one row, not one a variant.  */

struct [[gnu::count_calls]] Shape
{
  virtual ~Shape () {}
};

struct Point
{
  [[gnu::count_calls]] Point () {}
};

int
main ()
{
  Point a, b;
  delete new Shape;
}

/* { dg-report }
   === calls ===
   1: Shape (subtotal)
   1: Shape::~Shape
   2: Point::Point  */
