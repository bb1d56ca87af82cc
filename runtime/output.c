/* Where the report goes: DYNCOUNT_OUTPUT.  */

#include "runtime/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runtime/memory.h"
#include "runtime/store.h"
#include "runtime/streams.h"
#include "runtime/text.h"

static enum destination { TO_STDERR, TO_STDOUT, TO_FILE, TO_NOWHERE } where;
static struct report_view view;

/* The file's name with its escapes, and what makes it absolute.  */
static struct text pattern, start_directory;

/* A program that this one runs must not replace its file.  So in the
   environment, the name gets this mark and the id of the process that owns it.
   Every other process adds its own id to the name.  */
#define OWNER_MARK "%="
static struct text marked_variable;
static unsigned long owner;

/* The process whose reports the file holds so far.  */
static uint32_t writer;

static void
complain_of_value (const char *variable, const char *value,
                   const char *expected)
{
  complain ("ignoring ", variable, "=", value, ": expected ", expected, NULL);
}

/* Return the end of the path in NAME, or else its first bad escape.  */
static const char *
end_of_path (const char *name)
{
  for (; *(name = strchrnul (name, '%')); name += 2)
    if (!name[1] || !strchr ("phe%", name[1]))
      break;
  return name;
}

/* Return the process id that TEXT marks as the owner, or 0.  */
static unsigned long
marked_owner (const char *text)
{
  const size_t length = strlen (OWNER_MARK);
  char *end;

  if (strncmp (text, OWNER_MARK, length) != 0)
    return 0;

  const unsigned long id = strtoul (text + length, &end, 10);
  return *end ? 0 : id;
}

/* Mark this process as the owner of NAME, which getenv has returned.  Neither
   setenv nor putenv will do: they may allocate, or be the program's own.  */
static void
take_ownership (const char *name)
{
  owner = (unsigned long)getpid ();
  text_add (&marked_variable, "DYNCOUNT_OUTPUT=");

  const size_t offset = marked_variable.length;
  text_add (&marked_variable, name);
  text_add (&marked_variable, OWNER_MARK);
  text_add_number (&marked_variable, owner);
  for (char **entry = environ; *entry && !marked_variable.too_long; entry++)
    if ((uintptr_t)*entry + offset == (uintptr_t)name)
      __atomic_store_n (entry, marked_variable.chars, __ATOMIC_RELEASE);
}

/* Send reports to the file that NAME stands for, if it is well formed.  */
static void
use_path (const char *name)
{
  const char *end = end_of_path (name);

  if (*end && !(owner = marked_owner (end)))
    {
      complain_of_value ("DYNCOUNT_OUTPUT", name,
                         "p, h, e or % after each % in a path");
      return;
    }
  where = TO_FILE;
  text_start_path (&start_directory, name);
  for (const char *c = name; c < end; c++)
    text_add_char (&pattern, *c);
  if (!owner)
    take_ownership (name);
}

void
output_configure (void)
{
  /* The environment must not make a privileged program write a file.  */
  const char *name = secure_getenv ("DYNCOUNT_OUTPUT");

  view = report_view_from_environment (complain_of_value);
  if (!name || !*name || strcmp (name, "stderr") == 0)
    where = TO_STDERR;
  else if (strcmp (name, "stdout") == 0)
    where = TO_STDOUT;
  else if (strcmp (name, "none") == 0)
    where = TO_NOWHERE;
  else
    use_path (name);
  if (where == TO_STDERR || where == TO_STDOUT)
    stream_keep_at_exit (where == TO_STDERR ? STDERR_FILENO : STDOUT_FILENO);
}

const struct report_view *
output_view (void)
{
  return &view;
}

bool
output_is_wanted (void)
{
  return where != TO_NOWHERE;
}

static bool
is_special_file (const char *path)
{
  struct stat status;
  return stat (path, &status) == 0 && !S_ISREG (status.st_mode);
}

static void
expand_path (struct text *path)
{
  bool has_pid = false;

  *path = start_directory;
  path->too_long |= pattern.too_long;
  for (const char *c = pattern.chars; *c; c++)
    if (*c != '%' || !c[1] || *++c == '%')
      text_add_char (path, *c);
    else if (*c == 'p')
      {
        text_add_number (path, this_process->pid);
        has_pid = true;
      }
    else
      text_add_file_name (path, *c == 'h' ? this_process->host
                                          : this_process->program);
  if (!has_pid
      && ((this_process->flags & PROCESS_FORKED) || this_process->pid != owner)
      && !is_special_file (path->chars))
    {
      text_add (path, ".");
      text_add_number (path, this_process->pid);
    }
}

/* Return 0 or an errno value, as the next does.  A process's later reports
   follow its first, except in JSON, where a file is one object.  */
static int
write_to_file (struct report *report, const struct text *path)
{
  if (path->too_long)
    return ENAMETOOLONG;

  const bool appends
      = __atomic_exchange_n (&writer, this_process->pid, __ATOMIC_RELAXED)
            == this_process->pid
        && view.format != FORMAT_JSON;
  /* Without O_NONBLOCK, a pipe that nobody reads would hang the program.  */
  const int fd = open (path->chars,
                       O_WRONLY | O_CREAT | O_NOCTTY | O_NONBLOCK | O_CLOEXEC
                           | (appends ? O_APPEND : O_TRUNC),
                       0666);
  if (fd < 0)
    return errno;

  const int error = report_write (report, fd);
  return close (fd) != 0 && error == 0 ? errno : error;
}

static int
write_to_stream (struct report *report, int standard, FILE *stream)
{
  const int fd = stream_open (standard);

  if (fd < 0)
    return EBADF;
  /* What the program printed comes first, unless that means waiting.  */
  if (fd == standard && ftrylockfile (stream) == 0)
    {
      fflush (stream);
      funlockfile (stream);
    }

  const int error = report_write (report, fd);
  stream_close (fd);
  return error;
}

void
output_report (struct report *report)
{
  struct write_shield shield;
  /* The caller may have little stack.  */
  struct text *name = where == TO_FILE ? map_pages (sizeof *name) : NULL;
  int error = 0;

  shield_raise (&shield);
  if (name)
    {
      expand_path (name);
      error = write_to_file (report, name);
    }
  else if (where == TO_FILE)
    error = ENOMEM;
  else if (where == TO_STDOUT)
    error = write_to_stream (report, STDOUT_FILENO, stdout);
  if (error != 0)
    complain ("cannot write the report to ",
              name               ? name->chars
              : where == TO_FILE ? pattern.chars
                                 : "standard output",
              ": ", strerror (error), NULL);
  if ((error != 0 || where == TO_STDERR)
      && write_to_stream (report, STDERR_FILENO, stderr) == ENOMEM)
    complain ("cannot write the report: ", strerror (ENOMEM), NULL);
  if (name)
    munmap (name, sizeof *name);
  shield_lower (&shield);
}
