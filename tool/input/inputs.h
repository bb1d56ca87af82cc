/* The PATHs of a command line, summed.  */

#ifndef DYNCOUNT_TOOL_INPUT_INPUTS_H
#define DYNCOUNT_TOOL_INPUT_INPUTS_H

#include <dirent.h>

#include "tool/input/firmware/firmware.h"
#include "tool/input/merge.h"
#include "tool/input/path-maps.h"
#include "tool/input/read-data.h"

struct inputs
{
  /* Each file is added to both of these that are not null.  */
  struct report *report;
  struct report *by_line;
  /* If set, show no progress, and keep the last fault instead of saying it.
     A directory without data files is then no fault.  */
  bool is_quiet;
  /* If set, BY_LINE gets the parts of a JSON report's rows as rows, and so
     does a REPORT whose view chooses frames.  */
  bool splits_json;
  enum open_timers timers;
  const struct path_map *maps;     /* With any, the reports are replaced.  */
  const struct firmware *firmware; /* The programs that --elf names.  */
  struct boot *boots; /* Those of the logs, until all have been read.  */
  char *last_fault;
  size_t files;   /* Those that were added.  */
  size_t running; /* Data files whose process still runs.  */
  /* Some process may count more than was read, perhaps in a file to come.  */
  bool may_grow;
  size_t faults;
};

/* Add the COUNT PATHS to reports that are empty.  A file that cannot be read
   is named, and adds nothing.  */
void inputs_read (struct inputs *inputs, char *const *paths, size_t count);

/* Return the name of the next data file in DIRECTORY, or null.  */
const char *next_data_file (DIR *directory);

/* Return how many data files the directory at PATH holds.  */
size_t count_data_files (const char *path);

/* Return all that FD holds, with a NUL after it, and set *SIZE.  On failure
   return null, with errno set.  The caller frees it.  If there is an
   IS_PROMISING and it fails the first 64 KiB, no more are read.  */
char *read_to_end (int fd, size_t *size,
                   bool (*is_promising) (const char *, size_t));

#endif
