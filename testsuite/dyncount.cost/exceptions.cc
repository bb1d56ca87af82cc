/* Exceptions, thunks and other things that only C++ has.  */

#include <stdio.h>

#include "support.h"

static long trail;

struct guard
{
  long value;
  ~guard () { trail = trail * 3 + value; }
};

struct left
{
  virtual long first (long value) = 0;
};

struct right
{
  virtual long second (long value) = 0;
};

struct both : left, right
{
  long base = 5;
  long
  first (long value) override
  {
    return base + value;
  }
  long
  second (long value) override
  {
    return base * value;
  }
};

long
throws (long value)
{
  if (value % 3 == 1)
    throw value;
  if (value % 3 == 2)
    throw 1.5;
  return value;
}

long
passes_on (long value)
{
  return throws (value + 3);
}

long
cleans_up (long value)
{
  guard outer{ value };
  const long result = passes_on (value / 2);
  guard inner{ result };

  return result + throws (value);
}

long
rethrows (long value)
{
  try
    {
      return cleans_up (value);
    }
  catch (long caught)
    {
      trail += caught;
      throw;
    }
}

long
catches (long value)
{
  static const long once = throws (OPAQUE (3));

  try
    {
      return rethrows (value) + once;
    }
  catch (double)
    {
      return -1;
    }
  catch (...)
    {
      return -2;
    }
}

int
main ()
{
  both object;
  left *volatile as_left = &object;
  right *volatile as_right = &object;

  for (int i = OPAQUE (0); i < 12; i++)
    {
      const long result = catches (i);

      printf ("%ld %ld %ld\n", result, trail,
              as_left->first (i) + as_right->second (i));
    }
}
