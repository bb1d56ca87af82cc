/* Unpacking a table, as abi/packing.h describes.  */

#ifndef DYNCOUNT_REPORT_READ_UNPACKING_H
#define DYNCOUNT_REPORT_READ_UNPACKING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The bytes that are left to read.  */
struct packed
{
  const uint8_t *next, *end;
};

/* Read the unpacked size of PACKED.  Return 0 if it cannot be right.  */
size_t unpacked_size (struct packed *packed);

/* Unpack the rest into the SIZE bytes at START.  Return false if it is
   damaged.  */
bool unpack (struct packed packed, uint8_t *start, size_t size);

#endif
