/* The number of machine instructions in each stretch.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_COST_WEIGHTS_H
#define DYNCOUNT_PLUGIN_LOWER_COST_WEIGHTS_H

#include "plugin/lower/cost/stretches.h"

/* The slots whose sum is the count of one stretch, and what each run of the
   stretch stands for beside its instructions.  */
struct stretch_charges
{
  std::vector<uint32_t> slots;
  std::map<uint32_t, uint32_t> weights; /* By placed site.  */
};

/* Have the instructions of the current function, which has these STRETCHES,
   added to their CHARGES once they have been written out.  */
void weigh_later (machine_body &body, const std::vector<stretch> &stretches,
                  std::vector<stretch_charges> charges);

void register_weighing_passes ();

#endif
