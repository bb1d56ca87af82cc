/* The PATHs of a command line, summed.  */

#include "tool/input/inputs.h"

#include <errno.h>
#include <fcntl.h>
#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "abi/store.h"
#include "tool/input/liveness.h"
#include "tool/input/read-data.h"
#include "tool/input/read-json.h"
#include "tool/input/read-parts.h"
#include "tool/support/messages.h"
#include "tool/support/progress.h"

/* The most that is read into memory: a JSON report of ten million rows.  */
#define READ_LIMIT ((size_t)UINT32_MAX / 8 * 7)

enum
{
  FIRST_READ = 64 * 1024
};

enum file_origin
{
  FILE_NAMED,
  FILE_FOUND, /* In a directory.  It must not be waited for.  */
  FILE_STDIN,
  FILE_MISSING /* It stands for a directory that has none.  */
};

struct file
{
  char *path;
  enum file_origin origin;
  bool is_regular; /* So it can be read again.  */
  bool is_refused;
  bool is_faulty; /* It is refused, or a dump in it is.  */
  char *bytes;    /* What was read, if it cannot be read again.  */
  size_t size;
  struct inputs *inputs; /* For the readers of firmware.  */
  struct file *next;
};

/* Make *BYTES hold CAPACITY bytes and a NUL.  */
static bool
resize (char **bytes, size_t capacity)
{
  char *larger = realloc (*bytes, capacity + 1);

  if (larger)
    *bytes = larger;
  return larger;
}

char *
read_to_end (int fd, size_t *size, bool (*is_promising) (const char *, size_t))
{
  size_t capacity = FIRST_READ;
  char *bytes = NULL;
  ssize_t count;

  for (*size = 0;;)
    {
      count = resize (&bytes, capacity) ? 1 : -1;
      while (count > 0 && *size < capacity)
        if ((count = read (fd, bytes + *size, capacity - *size)) > 0)
          *size += (size_t)count;
      if (count < 0)
        break;
      bytes[*size] = '\0';
      if (count == 0
          || (capacity == FIRST_READ && is_promising
              && !is_promising (bytes, *size)))
        return bytes;
      if (capacity == READ_LIMIT)
        {
          errno = EFBIG;
          break;
        }
      capacity = capacity < READ_LIMIT / 2 ? 2 * capacity : READ_LIMIT;
    }
  free (bytes);
  return NULL;
}

/* Say what is wrong with FILE, at LINE unless that is 0.  */
static void
object (struct inputs *inputs, struct file *file, size_t line,
        const char *cause, enum severity severity)
{
  inputs->faults += severity == COUNTS_LOST && !file->is_faulty;
  file->is_faulty |= severity == COUNTS_LOST;
  free (inputs->last_fault);
  inputs->last_fault = line ? formatted ("%s:%zu: %s", file->path, line, cause)
                            : concat (file->path, ": ", cause, NULL);
  if (inputs->is_quiet)
    return;
  complain ("%s", inputs->last_fault);
  free (inputs->last_fault);
  inputs->last_fault = NULL;
}

/* Give up FILE for this CAUSE, if there is one.  */
static void
refuse (struct inputs *inputs, struct file *file, const char *cause)
{
  if (!cause)
    return;
  file->is_refused = true;
  object (inputs, file, 0, cause, COUNTS_LOST);
}

static bool
has_data_suffix (const char *name)
{
  const char *dot = strrchr (name, '.');
  return dot && strcmp (dot, STORE_SUFFIX) == 0;
}

static void
add_mapped (struct inputs *inputs, struct file *file, int fd)
{
  const char *cause = NULL;
  bool is_running = false;

  /* This comes first: a file that has no writer by now is read whole.  */
  inputs->may_grow |= is_locked (fd, LOCK_FAMILY);
  if (inputs->report)
    cause = read_data_file (inputs->report, fd, inputs->timers, &is_running);
  if (inputs->by_line && !cause)
    cause = read_data_file (inputs->by_line, fd, inputs->timers, &is_running);
  inputs->running += is_running && !cause;
  inputs->may_grow |= is_running;
  refuse (inputs, file, cause);
}

static void
merge_json (struct report *report, void *json)
{
  /* A JSON report has nothing of what came before a reset.  */
  if (report->view.span != SPAN_BEFORE_RESET)
    merge_report (report, json, NULL, NULL);
}

static void
take_run (const struct firmware *firmware, void *data)
{
  struct file *file = data;
  struct report *const reports[]
      = { file->inputs->report, file->inputs->by_line };

  for (size_t i = 0; i < ARRAY_SIZE (reports); i++)
    if (reports[i] && !file->is_refused)
      refuse (
          file->inputs, file,
          reports[i]->view.context == CONTEXT_THREAD
              ? "firmware does not count by thread; leave out --context thread"
              : report_add_store (reports[i], &firmware->store, 1, 0));
}

static void
take_objection (size_t line, const char *cause, enum severity severity,
                void *data)
{
  struct file *file = data;
  object (file->inputs, file, line, cause, severity);
}

/* Return false if FILE is neither a copy of memory nor a log with a dump.  */
static bool
add_firmware (struct inputs *inputs, struct file *file)
{
  const struct firmware_listener listener
      = { .take_run = take_run, .object = take_objection, .data = file };
  const struct boot *const before = inputs->boots;

  file->inputs = inputs;
  if (read_memory (inputs->firmware, file->bytes, file->size, &listener))
    file->is_refused |= file->is_faulty;
  else if (read_log (inputs->firmware, file->bytes, file->size, &listener,
                     &inputs->boots))
    file->is_refused |= inputs->boots == before;
  else
    return false;
  return true;
}

static void
add_bytes (struct inputs *inputs, struct file *file)
{
  struct report *const reports[] = { inputs->report, inputs->by_line };
  struct report *json = is_data (file->bytes, file->size)
                            ? NULL
                            : new_report (&(struct report_view){ 0 });
  const char *cause = json ? read_json (json, file->bytes, file->size) : NULL;

  if (cause && add_firmware (inputs, file))
    {
      report_free (json);
      return;
    }
  if (cause && inputs->firmware && !report_has_rows (json))
    cause = "it has no dump, and is no copy of the .data and .bss of the "
            "program of --elf";
  for (size_t i = 0; i < ARRAY_SIZE (reports) && !cause; i++)
    if (reports[i] && json)
      {
        if (inputs->splits_json
            && (reports[i] == inputs->by_line
                || reports[i]->view.stacks.judge))
          split_into_parts (json);
        cause = report_try (reports[i], merge_json, json);
      }
    else if (reports[i])
      cause = read_data_bytes (reports[i], file->bytes, file->size);
  refuse (inputs, file, cause);
  report_free (json);
}

static bool
may_be_input (const char *bytes, size_t size)
{
  return is_data (bytes, size) || may_be_json (bytes, size);
}

static void
add_stream (struct inputs *inputs, struct file *file, int fd)
{
  if ((file->bytes = read_to_end (fd, &file->size,
                                  inputs->firmware ? NULL : may_be_input)))
    add_bytes (inputs, file);
  else
    refuse (inputs, file, strerror (errno));
  if (file->is_regular || file->is_refused)
    {
      free (file->bytes);
      file->bytes = NULL;
    }
}

static void
add_path (struct inputs *inputs, struct file *file)
{
  const bool is_found = file->origin == FILE_FOUND;
  const int fd
      = open (file->path, O_RDONLY | O_CLOEXEC | (is_found ? O_NONBLOCK : 0));
  char start[offsetof (struct chunk_header, index)];
  struct stat status;
  const bool is_open = fd >= 0 && fstat (fd, &status) == 0;

  file->is_regular = is_open && S_ISREG (status.st_mode);
  if (!is_open)
    refuse (inputs, file, strerror (errno));
  else if (file->is_regular
           && (has_data_suffix (file->path)
               || (pread (fd, start, sizeof start, 0) == sizeof start
                   && is_data (start, sizeof start))))
    add_mapped (inputs, file, fd);
  else if (is_found)
    refuse (inputs, file, "not a regular file");
  else if (file->is_regular && (uint64_t)status.st_size >= READ_LIMIT)
    refuse (inputs, file, strerror (EFBIG));
  else
    add_stream (inputs, file, fd);
  if (fd >= 0)
    close (fd);
}

static uint64_t
additions_begun (const struct inputs *inputs)
{
  return (inputs->report ? inputs->report->additions : 0)
         + (inputs->by_line ? inputs->by_line->additions : 0);
}

/* Return false if FILE was refused when a part of it had been added.  */
static bool
add_file (struct inputs *inputs, struct file *file)
{
  const uint64_t before = additions_begun (inputs);

  if (file->bytes)
    add_bytes (inputs, file);
  else if (file->origin == FILE_STDIN)
    add_stream (inputs, file, STDIN_FILENO);
  else if (file->origin == FILE_MISSING)
    refuse (inputs, file, "no data files (*" STORE_SUFFIX ") in it");
  else
    add_path (inputs, file);
  inputs->files += !file->is_refused;
  return !file->is_refused || additions_begun (inputs) == before;
}

const char *
next_data_file (DIR *directory)
{
  for (const struct dirent *entry; (entry = readdir (directory));)
    if (has_data_suffix (entry->d_name))
      return entry->d_name;
  return NULL;
}

size_t
count_data_files (const char *path)
{
  DIR *directory = opendir (path);
  size_t count = 0;

  if (!directory)
    return 0;
  while (next_data_file (directory))
    count++;
  closedir (directory);
  return count;
}

static void
show_progress (const struct inputs *inputs, size_t total)
{
  if (!inputs->is_quiet)
    progress_show (inputs->files + inputs->faults, total);
}

/* Put a file at the END of a list, and return the new end.  It owns PATH.  */
static struct file **
append (struct file **end, char *path, enum file_origin origin)
{
  *end = XCNEW (struct file);
  (*end)->path = path;
  (*end)->origin = origin;
  return &(*end)->next;
}

/* Likewise for all that the operand PATH stands for.  */
static struct file **
append_operand (const struct inputs *inputs, struct file **end,
                const char *path)
{
  if (strcmp (path, "-") == 0)
    return append (end, xstrdup ("standard input"), FILE_STDIN);

  DIR *directory = opendir (path);
  if (!directory)
    return append (end, xstrdup (path), FILE_NAMED);

  const char *separator = path[strlen (path) - 1] == '/' ? "" : "/";
  struct file *const *const start = end;
  for (const char *name; (name = next_data_file (directory));)
    end = append (end, concat (path, separator, name, NULL), FILE_FOUND);
  closedir (directory);
  return end == start && !inputs->is_quiet
             ? append (end, xstrdup (path), FILE_MISSING)
             : end;
}

static size_t
count_accepted (const struct file *files)
{
  size_t count = 0;

  for (; files; files = files->next)
    count += !files->is_refused;
  return count;
}

/* Add the TOTAL FILES.  Return false if one was refused when a part of it had
   been added.  */
static bool
add_files (struct inputs *inputs, struct file *files, size_t total)
{
  inputs->boots = NULL;
  for (struct file *file = files; file; file = file->next)
    {
      show_progress (inputs, total);
      if (!file->is_refused && !add_file (inputs, file))
        {
          free_boots (inputs->boots);
          return false;
        }
    }

  const size_t accepted = count_accepted (files);
  take_boots (inputs->boots);
  return count_accepted (files) == accepted;
}

void
inputs_read (struct inputs *inputs, char *const *paths, size_t count)
{
  struct file *files = NULL, **end = &files;
  size_t total = 0, listed = 0;

  for (size_t i = 0; i < count; i++)
    end = append_operand (inputs, end, paths[i]);
  for (const struct file *file = files; file; file = file->next)
    {
      total++;
      listed += file->origin == FILE_FOUND;
    }
  while (!add_files (inputs, files, total))
    {
      /* Sums cannot be taken apart, so start again without that file.  */
      report_clear (inputs->report);
      report_clear (inputs->by_line);
      inputs->files = inputs->running = 0;
    }
  /* A process may have come and gone since its directory was listed.  */
  size_t present = 0;
  for (size_t i = 0; i < count && listed > 0 && !inputs->may_grow; i++)
    present += count_data_files (paths[i]);
  inputs->may_grow |= present > listed;
  map_paths (&inputs->report, inputs->maps);
  map_paths (&inputs->by_line, inputs->maps);
  progress_clear ();
  for (struct file *next; files; files = next)
    {
      next = files->next;
      free (files->bytes);
      free (files->path);
      free (files);
    }
}
