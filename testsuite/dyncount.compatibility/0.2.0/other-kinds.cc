/* The kinds that tool/every-kind.c lacks.  Release 0.2.0 compiled this with
   -O2 and these options:

     targets=hook copies=box throws=main call-values=twice:1
     call-keys=twice:return optimized-ops=nothing  */

struct box
{
  box () {}
  box (const box &) {}
  box &operator= (const box &) = delete;
};

__attribute__ ((noipa)) int
twice (int n)
{
  return 2 * n;
}

__attribute__ ((noipa)) void
nothing ()
{
}

static void (*volatile hook) () = nothing;

int
main ()
{
  const box first;

  for (int i = 1; i <= 3; i++)
    try
      {
        const box copy = first;
        hook ();
        if (twice (i) > 2)
          throw i;
      }
    catch (int)
      {
      }
}
