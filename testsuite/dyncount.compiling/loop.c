/* Loops that GCC vectorises, with counted inline functions in them.  */

enum
{
  SIZE = 1003
};

int values[SIZE];

__attribute__ ((count)) static inline int
twice (int n)
{
  return 2 * n;
}

__attribute__ ((count)) static inline int
negated (int n)
{
  return -n;
}

__attribute__ ((noipa)) static void
always (int n)
{
  for (int i = 0; i < n; i++)
    values[i] = twice (i);
}

__attribute__ ((noipa)) static void
sometimes (int n)
{
  for (int i = 0; i < n; i++)
    values[i] = values[i] < 200 ? negated (values[i]) : 1;
}

int
main (void)
{
  always (0);
  always (3);
  always (SIZE);
  sometimes (SIZE);
  return values[99] != -198 || values[100] != 1;
}
