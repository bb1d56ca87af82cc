/* The second file of main.c.  */

#include <stddef.h>

void
fill (char *row, size_t width, unsigned seed)
{
  for (size_t i = 0; i < width; i++)
    row[i] = (char)((seed = seed * 1103515245 + 12345) >> 16);
}

unsigned
checksum (const char *row, size_t width)
{
  unsigned hash = 0;

  for (size_t i = 0; i < width; i++)
    hash = hash * 31 + (unsigned char)row[i];
  return hash;
}
