/* stacks=: frames, by which every counter of the unit is split.  */

#include "plugin/emit/frames.h"
#include "plugin/emit/identities.h"
#include "plugin/kinds/common/entries.h"
#include "plugin/kinds/kinds.h"
#include "plugin/lower/stacks/paths.h"
#include "plugin/options/options.h"
#include "plugin/support/language.h"

static void
configure ()
{
  /* By link time, the frames have been forgotten.  */
  if (!is_link_time ())
    options.counter_flags |= COUNTER_STACKED;
}

static void
survey (const body &body)
{
  if (body.is_excluded)
    keep_out_of_stacks (current_function_decl);
  if (select (stacks_kind, body))
    add_frame (body.function, current_function_decl);
}

static void
surround (const body &body)
{
  if (const selection chosen = select (stacks_kind, body))
    {
      add_frame (body.function, body.function);
      count_entries (body, chosen);
    }
}

/* Functions with the same code may have inlined other frames.  */
static void
finish ()
{
  number_frames ();
  keep_functions_apart ();
}

kind stacks_kind = { .subjects = ON_FUNCTION | ON_CLASS,
                     .option = "stacks",
                     .help = "entries to functions, as the frames of "
                             "stacks that split all counters",
                     .configure = configure,
                     .survey = survey,
                     .surround = surround,
                     .finish = finish };
