int square (int);

int
main (void)
{
  return square (3) + square (4) != square (5);
}
