/* The assembly with which AArch64 counts cost.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_COST_AARCH64_H
#define DYNCOUNT_PLUGIN_LOWER_COST_AARCH64_H

#include "plugin/lower/cost/machine.h"

const machine *aarch64_machine ();

#endif
