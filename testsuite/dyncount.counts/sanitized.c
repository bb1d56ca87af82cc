/* The calls that a sanitizer adds are not the user's.
   { dg-require asan }
   { dg-levels -O2 }
   { dg-options -fsanitize=undefined }
   { dg-count-options calls=* } */

static int
mix (int a, int b)
{
  char scratch[b];
  return (a / b << b) - (int)sizeof scratch;
}

int
main (int argc, char **argv __attribute__ ((unused)))
{
  return mix (argc, argc) != 1;
}

/* { dg-report }
   === calls ===
   1: mix  */
