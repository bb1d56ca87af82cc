/* The initialisation of an object is counted on its own line.
   { dg-count-options copies=Rec calls=make } { dg-env DYNCOUNT_CONTEXT=line } */

struct Rec
{
  int n;
  Rec () : n (1) {}
  Rec (const Rec &other) : n (other.n) {}
};

static Rec all[3];

static Rec
make ()
{
  return all[0]; /* { dg-row copies {2: Rec/copy @ make:@} } */
}

static int
take (Rec rec)
{
  return rec.n;
}

struct Pair
{
  Rec first, second;
  Pair (const Rec &rec)
      : first (rec), /* { dg-row copies {1: Rec/copy @ Pair::Pair:@} } */
        second (rec) /* { dg-row copies {1: Rec/copy @ Pair::Pair:@} } */
  {
  }
};

template <typename T>
static int
sum ()
{
  int n = 0;

  for (T rec : all) /* { dg-row copies {3: Rec/copy @ sum<Rec>:@} } */
    n += rec.n;
  return n;
}

int
main ()
{
  int n = sum<Rec> ();
  Rec a = all[0];  /* { dg-row copies {1: Rec/copy @ main:@} } */
  Rec b (a);       /* { dg-row copies {1: Rec/copy @ main:@} } */
  Rec c = make (); /* { dg-row calls {1: make @ main:@} } */

  for (auto rec : all) /* { dg-row copies {3: Rec/copy @ main:@} } */
    n += rec.n;
  n += take (b);            /* { dg-row copies {1: Rec/copy @ main:@} } */
  n += make ().n;           /* { dg-row calls {1: make @ main:@} } */
  delete new Rec (c);       /* { dg-row copies {1: Rec/copy @ main:@} } */
  n += [a] { return 1; }(); /* { dg-row copies {1: Rec/copy @ main:@} } */
  return n + Pair (a).second.n - 10;
}

/* { dg-row copies {15: Rec (subtotal)} }  */
