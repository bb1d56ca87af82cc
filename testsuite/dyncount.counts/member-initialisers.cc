/* A member's initialiser runs in constructors that the compiler writes.  */

[[gnu::count]] int seed;

struct Implicit
{
  [[gnu::count]] int value = seed;
};

struct Defaulted
{
  Defaulted () = default;
  int value = seed++;
};

struct Base
{
  Base (int) {}
};

struct Inheriting : Base
{
  using Base::Base;
  int value = seed;
};

int
main ()
{
  Implicit one, three[3];
  Defaulted defaulted;
  Inheriting inheriting (0);
  Implicit copy = one;

  three[0] = copy;
}

/* { dg-report }
   === reads ===
   6: seed
   0: Implicit.value
   === writes ===
   1: seed
   0: Implicit.value  */
