/* Unpacking a table.  */

#include "report/read/unpacking.h"

#include <string.h>

#include "abi/packing.h"

static inline bool
take_number (struct packed *packed, uint32_t *number)
{
  if (__builtin_expect (packed->next < packed->end && *packed->next < 0x80, 1))
    {
      *number = *packed->next++;
      return true;
    }
  *number = 0;
  for (unsigned shift = 0; shift < 32 && packed->next < packed->end;
       shift += 7)
    {
      const uint8_t byte = *packed->next++;

      *number |= (uint32_t)(byte & 0x7f) << shift;
      if (byte < 0x80)
        return true;
    }
  return false;
}

size_t
unpacked_size (struct packed *packed)
{
  uint32_t size;

  return take_number (packed, &size) && size < INT32_MAX
                 && size / UNPACKED_RATIO_LIMIT
                        <= (size_t)(packed->end - packed->next)
             ? size
             : 0;
}

static inline bool
unpack_records (struct packed *packed, uint8_t *next, const uint8_t *end,
                size_t width)
{
  uint32_t fields[PACKED_WIDTH_LIMIT] = { 0 };
  const size_t size = width * sizeof *fields;

  for (; (size_t)(end - next) >= size && packed->next < packed->end;
       next += size)
    {
      for (unsigned mask = *packed->next++, step; mask != 0; mask &= mask - 1)
        if (take_number (packed, &step))
          fields[__builtin_ctz (mask)] += (step >> 1) ^ -(step & 1);
        else
          return false;
      memcpy (next, fields, size);
    }
  return next == end;
}

static inline bool
unpack_text (struct packed *packed, uint8_t *start, const uint8_t *end)
{
  uint32_t length, distance;

  for (uint8_t *next = start;;)
    {
      if (!take_number (packed, &length) || length > (size_t)(end - next)
          || length > (size_t)(packed->end - packed->next))
        return false;
      next = mempcpy (next, packed->next, length);
      packed->next += length;
      if (next == end || packed->next == packed->end)
        return next == end;
      length = *packed->next++;
      if (!take_number (packed, &distance) || distance == 0
          || distance > (size_t)(next - start)
          || length > (size_t)(end - next))
        return false;
      if (length <= distance)
        next = mempcpy (next, next - distance, length);
      else
        for (; length > 0; length--, next++)
          *next = *(next - distance);
    }
}

bool
unpack (struct packed packed, uint8_t *start, size_t size)
{
  for (uint32_t width, length; size > 0; start += length, size -= length)
    if (!take_number (&packed, &width) || !take_number (&packed, &length)
        || width > PACKED_WIDTH_LIMIT || length > size
        || !(width == 0
                 ? unpack_text (&packed, start, start + length)
                 : unpack_records (&packed, start, start + length, width)))
      return false;
  return true;
}
