/* Whole classes, and the variants that C++ makes of one function.  */

#include "support.h"

namespace ns
{
/* Members that the compiler writes have no row.  */
struct [[gnu::count]] Table
{
  Table () {}
  Table (int) : Table () {}
  Table (const Table &) = default;
  ~Table () {}
  int find (int n) const;
  int
  operator() ()
  {
    return 1;
  }
  static void
  make ()
  {
  }
  void
  unused ()
  {
  }
  [[gnu::no_count]] void
  silenced ()
  {
  }
};

int
Table::find (int n) const
{
  return n;
}
}

struct Root
{
  [[gnu::count]] Root () {}
  [[gnu::count]] virtual ~Root () {}
  int root = 0;
};

/* With a virtual base, constructors and destructors differ by variant.  */
struct Middle : virtual Root
{
  [[gnu::count]] Middle () { root = OPAQUE (1) + OPAQUE (2) + OPAQUE (3); }
  [[gnu::count]] ~Middle () { root = OPAQUE (1) + OPAQUE (2) + OPAQUE (3); }
};

struct Side
{
  virtual Side *self () = 0;
  virtual ~Side () = default;
};

/* Calls through Side go by way of thunks.  */
struct Leaf : Middle, Side
{
  [[gnu::count]] Leaf () {}
  [[gnu::count]] ~Leaf () {}
  [[gnu::count]] Leaf *
  self () override
  {
    return this;
  }
};

struct Heir : Middle
{
  using Middle::Middle;
};

[[gnu::count]] static void
overloaded (int)
{
}

[[gnu::count]] static void
overloaded (double)
{
}

namespace
{
inline namespace v1
{
[[gnu::count]] void
hidden ()
{
}
}
}

int
main ()
{
  {
    ns::Table a, b (1), c (a);
    CHECK (a.find (1) + b.find (2) + c () == 4);
    ns::Table::make ();
    a.silenced ();
  }
  Side *volatile side = new Leaf;
  CHECK (side->self () == side);
  delete side;
  delete[] new Middle[2];
  Leaf ().self ();
  Heir ();

  overloaded (1);
  overloaded (1.0);
  overloaded (2.0);
  hidden ();

  auto before = [] [[gnu::count]] (int n) { return n; }; /* { dg-line a } */
  auto after = [] () [[gnu::count]] {};                  /* { dg-line b } */
  auto named = []() __attribute__ ((count ("named"))){};
  int (*volatile converted) (int) = before;
  CHECK (before (1) + converted (2) == 3);
  after ();
  named ();
}

/* { dg-report }
   === functions ===
   10: ns::Table (subtotal)
   2: ns::Table::Table
   1: ns::Table::Table
   3: ns::Table::~Table
   2: ns::Table::find
   1: ns::Table::operator()
   1: ns::Table::make
   0: ns::Table::unused
   5: Root::Root
   5: Root::~Root
   5: Middle::Middle
   5: Middle::~Middle
   2: Leaf::Leaf
   2: Leaf::~Leaf
   2: Leaf::self
   1: overloaded
   2: overloaded
   1: hidden
   2: main::<lambda:@a>
   1: main::<lambda:@b>
   1: named  */
