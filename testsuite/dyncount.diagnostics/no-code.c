/* A line without code is an error that names the nearest line with some.
   { dg-do compile }
   { dg-count-options at=no-code.c:@empty } */

int
f (int n)
{
  n++; /* { dg-line nearest } { dg-error {no code.*\m@nearest\M} } */
  /* { dg-line empty } */

  /* The next statement is further away.  */
  return n;
}
