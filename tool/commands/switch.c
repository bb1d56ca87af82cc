/* The commands `on' and `off'.

   A process may be forking as it is switched.  Its child publishes a data file
   and then looks once more at its parent's switches.  So either the child sees
   the change, or a later pass over the directory sees the child.  The passes
   go on until one changes nothing.  */

#include <errno.h>
#include <fcntl.h>
#include <libiberty/libiberty.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "report/read/switches.h"
#include "tool/commands/commands.h"
#include "tool/input/inputs.h"
#include "tool/support/messages.h"

/* Ends the passes if a program keeps switching back.  */
enum
{
  PASS_LIMIT = 16
};

struct request
{
  char glob[GLOB_SIZE_LIMIT];
  bool has_matched;
  struct request *next;
};

struct switching
{
  struct request *requests;
  unsigned wanted; /* As for set_switch.  */
  size_t processes;
  bool has_changed;
};

static void
switch_process (const struct snapshot *snapshot, void *data)
{
  struct switching *job = data;

  job->processes++;
  for (const struct snapshot_unit *unit = snapshot->units; unit;
       unit = unit->next)
    for (struct request *request = job->requests; unit->switches && request;
         request = request->next)
      {
        const enum switch_outcome outcome
            = switch_counters (&unit->table, (uint8_t *)unit->switches,
                               request->glob, job->wanted | SWITCH_BY_COMMAND);

        request->has_matched |= outcome != OUTCOME_UNMATCHED;
        job->has_changed |= outcome == OUTCOME_CHANGED;
      }
}

/* Return false, having said why, if the data file at PATH is out of reach.  */
static bool
switch_file (struct switching *job, struct report *workspace, const char *path)
{
  const int fd = open (path, O_RDWR | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC);
  const char *cause = fd < 0
                          ? strerror (errno)
                          : visit_running (workspace, fd, switch_process, job);

  if (cause)
    complain ("%s: %s", path, cause);
  if (fd >= 0)
    close (fd);
  return !cause;
}

static int
command_switch (const struct options *options, struct switching job)
{
  const char *path = options->operands[0];
  struct report *workspace = new_report (&options->view);
  struct request *request = XCNEW (struct request);
  DIR *directory = opendir (path);
  bool is_well = true;

  if (!directory)
    fatal ("%s: %s", path, strerror (errno));
  for (size_t i = 1; i < options->operand_count; i++)
    for (const char *globs = options->operands[i];
         next_glob (&globs, request->glob); request = XCNEW (struct request))
      {
        request->next = job.requests;
        job.requests = request;
      }
  free (request);
  if (!job.requests)
    usage_error ("no glob is given");
  for (int pass = 0;
       pass == 0 || (pass < PASS_LIMIT && is_well && job.has_changed); pass++)
    {
      job.has_changed = false;
      rewinddir (directory);
      for (const char *name; (name = next_data_file (directory));)
        {
          char *file = concat (path, "/", name, NULL);
          is_well &= switch_file (&job, workspace, file);
          free (file);
        }
    }
  closedir (directory);
  if (is_well && job.processes == 0)
    fatal ("%s: no program is running there", path);
  for (request = job.requests; job.processes > 0 && request;
       request = request->next)
    if (!request->has_matched)
      {
        complain ("nothing on standby matches '%s'", request->glob);
        is_well = false;
      }
  return is_well ? EXIT_SUCCESS : EXIT_TROUBLE;
}

int
command_on (struct options *options)
{
  return command_switch (options,
                         (struct switching){ .wanted = SWITCH_IS_ON });
}

int
command_off (struct options *options)
{
  return command_switch (options, (struct switching){ .wanted = 0 });
}
