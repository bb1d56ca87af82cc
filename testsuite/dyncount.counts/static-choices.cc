/* A ?: counts as it was written in the initialiser of a static variable too,
   though C++ folds that, and then adds a guard.
   { dg-count-options branches=* } */

/* clang-format off */

static int yes = 1;

thread_local int own = yes ? 5 : yes;           /* { dg-line own } */

struct Holder
{
  int value;
  Holder (int value) : value (value) {}
  ~Holder () {}
};

/* { dg-function first } */
static int
first (int c, int x)
{
  static int plain = c ? 5 : x;                 /* { dg-branch true 1 false 0 } */
  thread_local int local = c < 2 ? 5 : x;       /* { dg-branch true 1 false 0 } */
  static Holder holder (c ? 5 : x);             /* { dg-branch true 1 false 0 } */
  static int pair[2] = { c ? 5 : x, 2 };        /* { dg-branch true 1 false 0 } */
  static int no_choice = (c < 4) + 2;

  return plain + local + holder.value + pair[0] + no_choice;
}

int
main ()
{
  return first (yes, 2) + first (0, 2) + own - 51;
}

/* { dg-report }
   === branches ===
   1: (static initialisation):@own (subtotal)
   1: (static initialisation):@own/true
   0: (static initialisation):@own/false  */
