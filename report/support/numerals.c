/* Numbers as text, whatever the locale.  */

#include "report/support/numerals.h"

#include <string.h>

/* Write VALUE at END, with SEPARATOR between thousands unless that is NUL.
   Return the new end, which holds a NUL.  */
static char *
write_digits (char *end, struct wide value, char separator)
{
  char reversed[40];
  size_t count = 0;

  if (wide_is_negative (value))
    *end++ = '-';
  for (value = wide_magnitude (value); value.high != 0;)
    reversed[count++] = (char)('0' + wide_divide (&value, 10));
  do
    reversed[count++] = (char)('0' + value.low % 10);
  while ((value.low /= 10) != 0);
  while (count > 0)
    {
      *end++ = reversed[--count];
      if (separator && count > 0 && count % 3 == 0)
        *end++ = separator;
    }
  *end = '\0';
  return end;
}

/* Likewise for WHOLE and the first DECIMALS digits of HUNDREDTHS.  */
static char *
write_decimal (char *end, struct wide whole, uint64_t hundredths, int decimals)
{
  end = write_digits (end, whole, ',');
  if (decimals > 0)
    {
      *end++ = '.';
      *end++ = (char)('0' + hundredths / 10);
    }
  if (decimals > 1)
    *end++ = (char)('0' + hundredths % 10);
  *end = '\0';
  return end;
}

struct numeral
numeral_plain (struct wide value)
{
  struct numeral numeral;
  write_digits (numeral.text, value, '\0');
  return numeral;
}

struct numeral
numeral_grouped (struct wide value)
{
  struct numeral numeral;
  write_digits (numeral.text, value, ',');
  return numeral;
}

struct numeral
numeral_share (uint64_t part, uint64_t whole)
{
  const uint64_t mille = scaled_share (part, whole, 1000);
  struct numeral numeral;

  if (mille == 0)
    return part == 0 ? (struct numeral){ "0%" } : (struct numeral){ "<0.1%" };
  if (mille == 1000)
    return part >= whole ? (struct numeral){ "100%" }
                         : (struct numeral){ ">99.9%" };
  stpcpy (write_decimal (numeral.text, wide_unsigned (mille / 10),
                         mille % 10 * 10, 1),
          "%");
  return numeral;
}

struct numeral
numeral_mean (struct wide sum, uint64_t count)
{
  struct wide whole = wide_magnitude (sum);
  const uint64_t remainder = wide_divide (&whole, count);
  const bool is_large = whole.high != 0 || whole.low >= 1000;
  const uint64_t scale = is_large ? 1 : 100;
  const uint64_t fraction = scaled_share (remainder, count, scale);
  struct numeral numeral = { "-" };

  write_decimal (numeral.text + wide_is_negative (sum),
                 wide_add (whole, wide_unsigned (fraction / scale)),
                 fraction % scale, is_large || remainder == 0 ? 0 : 2);
  return numeral;
}

/* Return AMOUNT in the first of UNITS, each STEP times the one before, in
   which it is under a thousand.  */
static struct numeral
in_units (uint64_t amount, uint64_t step, const char *const *units)
{
  struct numeral numeral;
  uint64_t unit = 1;

  for (; units[1] && amount / unit + (amount % unit >= (unit + 1) / 2) >= 1000;
       units++)
    unit *= step;

  struct wide scaled;
  int decimals = unit == 1 ? 0 : 2;
  uint64_t scale = unit == 1 ? 1 : 100;
  for (;; decimals--, scale /= 10)
    {
      scaled = wide_add (wide_multiply (wide_unsigned (amount), scale),
                         wide_unsigned (unit / 2));
      wide_divide (&scaled, unit);
      if (decimals == 0 || scaled.low < 1000)
        break;
    }

  const uint64_t hundredths = wide_divide (&scaled, scale) * (100 / scale);
  stpcpy (write_decimal (numeral.text, scaled, hundredths, decimals), *units);
  return numeral;
}

struct numeral
numeral_time (uint64_t nanoseconds)
{
  static const char *const units[] = { " ns", " us", " ms", " s", NULL };
  return in_units (nanoseconds, 1000, units);
}

struct numeral
numeral_bytes (uint64_t bytes)
{
  static const char *const units[]
      = { " B", " KiB", " MiB", " GiB", " TiB", " PiB", " EiB", NULL };
  return in_units (bytes, 1024, units);
}
