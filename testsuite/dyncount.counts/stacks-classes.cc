/* A constructor is one frame in all its variants, a thunk is none, and
   overloads do not cut each other back.
   { dg-count-options stacks=* }  */

static int
twice (double)
{
  return 0;
}

static int
twice (int n)
{
  return twice (n * 1.0);
}

struct First
{
  virtual void first () = 0;
};

struct Second
{
  virtual int second () = 0;
};

struct Both : First, Second
{
  Both () { twice (0.5); }
  void
  first () override
  {
  }
  int
  second () override
  {
    return twice (1);
  }
};

struct Last : Both
{
  Last () {}
};

int
main ()
{
  Both both;
  Last last;
  Second *volatile second = &both;
  const auto lambda = [&] { return second->second (); }; /* { dg-line l } */

  return lambda ();
}

/* { dg-report }
   === functions ===
   1: main @ main
   1: Both::Both @ main;Both::Both
   1: twice @ main;Both::Both;twice(double)
   1: Last::Last @ main;Last::Last
   1: Both::Both @ main;Last::Last;Both::Both
   1: twice @ main;Last::Last;Both::Both;twice(double)
   1: main::<lambda:@l> @ main;main::<lambda:@l>
   1: Both::second @ main;main::<lambda:@l>;Both::second
   1: twice @ main;main::<lambda:@l>;Both::second;twice(int)
   1: twice @ main;main::<lambda:@l>;Both::second;twice(int);twice(double)
   0: Both::first  */
