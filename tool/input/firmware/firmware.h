/* Freestanding programs, as their ELF files describe them.  */

#ifndef DYNCOUNT_TOOL_INPUT_FIRMWARE_FIRMWARE_H
#define DYNCOUNT_TOOL_INPUT_FIRMWARE_FIRMWARE_H

#include "abi/firmware.h"
#include "abi/store.h"

/* COUNT slots of a unit, from FIRST, which lie at ADDRESS.  */
struct firmware_piece
{
  uint64_t address;
  uint32_t first, count;
};

struct firmware_unit
{
  uint32_t identity;
  uint32_t slot_count;
  uint64_t stamp;
  uint64_t addresses[NOTE_WORD_LIMIT]; /* The words of its note.  */
  /* Where the value of the stamp is kept until start-up copies it.  */
  uint64_t stamp_image;
  uint64_t *slots; /* Its slab in the store.  */
  /* The slots that the linker has kept, or null if the file does not say.  */
  struct firmware_piece *pieces;
  size_t piece_count;
  const char *table; /* Only while the ELF file is read.  */
};

struct firmware
{
  const char *path;
  uint32_t build;
  struct firmware_unit *units; /* In the order of their identities.  */
  size_t unit_count;
  /* That of a process with the same tables.  Readers fill in its slabs.  */
  struct store_span store;
  const struct firmware *next;
};

enum severity
{
  COUNTS_INTACT,
  COUNTS_LOST
};

/* What a reader of counts tells its caller.  */
struct firmware_listener
{
  /* The store of FIRMWARE holds the counts of one run.  */
  void (*take_run) (const struct firmware *firmware, void *data);
  /* Something is wrong at LINE, or with the whole file if LINE is 0.  */
  void (*object) (size_t line, const char *cause, enum severity severity,
                  void *data);
  void *data;
};

/* Put the program at PATH first in *LIST.  Return null, or why not.  */
const char *firmware_open (const struct firmware **list, const char *path);

/* Free FIRMWARE, but not those after it in its list.  */
void firmware_free (const struct firmware *firmware);

/* Return the unit of FIRMWARE with this IDENTITY, or null.  */
const struct firmware_unit *firmware_unit (const struct firmware *firmware,
                                           uint64_t identity);

/* Read the SIZE BYTES if they are a copy of the memory of a program in LIST,
   and otherwise return false.  */
bool read_memory (const struct firmware *list, const char *bytes, size_t size,
                  const struct firmware_listener *listener);

/* The boots that logs have shown so far.  */
struct boot;

/* Likewise if they are a log with any dump in it.  LIST may be null.  Another
   log may go on with the same boot, so the counts are only added to *BOOTS. */
bool read_log (const struct firmware *list, const char *bytes, size_t size,
               const struct firmware_listener *listener, struct boot **boots);

/* Pass each of the BOOTS once to the listener of its log, and free them.  */
void take_boots (struct boot *boots);

void free_boots (struct boot *boots);

#endif
