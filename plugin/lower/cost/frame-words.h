/* Two words in a function's frame, which outlast its calls.  GCC only makes
   room for them.  It never sees them used, so they do not change its choices.
 */

#ifndef DYNCOUNT_PLUGIN_LOWER_COST_FRAME_WORDS_H
#define DYNCOUNT_PLUGIN_LOWER_COST_FRAME_WORDS_H

#include "plugin/lower/cost/body.h"

/* Their offsets in bytes.  */
enum frame_word
{
  SAVED_BASE = 0,
  SAVED_LINK = 8 /* The link as it was at the entry.  */
};

/* Before registers are allocated, make room for the words if the current
   function has calls, or so many values that it may need the base register. */
void reserve_frame_words ();

/* Afterwards, put them below the spills.  Any higher, they would part two
   neighbours that one instruction could load or store.  */
void place_frame_words ();

/* Tell each point of BODY whether and where it has the words.  Every call that
   returns has them.  Return false if they cannot be found.  */
bool locate_frame_words (machine_body &body);

/* Return true if INSN, which moves the stack pointer, would not be there but
   for the words.  */
bool only_serves_frame_words (const rtx_insn *insn);

#endif
