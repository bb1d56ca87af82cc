/* Telling which dumps are of one boot.  A boot's counts only accumulate, so
   its last dump stands for all.  */

#ifndef DYNCOUNT_TOOL_INPUT_FIRMWARE_BOOTS_H
#define DYNCOUNT_TOOL_INPUT_FIRMWARE_BOOTS_H

#include "tool/input/firmware/firmware.h"

struct slot_value
{
  uint64_t *slot;
  uint64_t value;
};

struct dump
{
  const struct firmware *firmware; /* Null if there is no such dump.  */
  size_t first_line;
  uint64_t number, crc;
  /* The items by which it names earlier dumps, if it has them.  */
  bool has_lineage;
  uint64_t first_crc, previous_crc, resets;
  struct slot_value *values;
  size_t count, capacity;
};

/* The whole dumps of one boot.  */
struct boot
{
  struct dump first, last;
  /* The number and checksum of each, in the high and low half.  */
  uint64_t *seen;
  size_t seen_count;
  bool has_start; /* Its log has dump 0, even if damaged.  */
  struct firmware_listener listener; /* That of the log which has LAST.  */
  struct boot *next;
};

enum succession
{
  OTHER_BOOT,
  /* Only counts that have fallen tell so.  */
  OTHER_BOOT_BY_COUNTS,
  /* Dumps between them are missing, but nothing speaks against it.  */
  MAY_BE_SAME_BOOT,
  SAME_BOOT
};

/* Return whether LATER continues the boot that wrote EARLIER.  */
enum succession dump_succession (const struct dump *earlier,
                                 const struct dump *later);

/* Make a copy of DUMP the last of BOOT.  */
void boot_add (struct boot *boot, const struct dump *dump);

#endif
