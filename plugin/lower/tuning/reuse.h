/* Finding the thread's counters no more often than is needed.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_TUNING_REUSE_H
#define DYNCOUNT_PLUGIN_LOWER_TUNING_REUSE_H

struct fact
{
  const char *action; /* What establishes it, for the dump file.  */
  std::function<bool (gimple *)> is_needed_by;
  std::function<bool (gimple *)> is_ended_by;
  std::function<gimple_seq ()> build;
  bool holds_at_entry; /* It also holds after each entry mark.  */
};

/* Make FACT hold wherever the current function needs it.  Return the first
   statement of each insertion.  */
std::unordered_set<gimple *> establish (const fact &fact);

/* Return true if STMT may go on in a thread that has not found its counters.
 */
bool may_change_thread (gimple *stmt);

/* Record that this is false of calls to the current function.  GCC compiles
   callees first, so most callers learn of it.  */
void promise_to_stay_attached ();

#endif
