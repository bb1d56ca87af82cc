/* The assembly with which x86-64 counts cost.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_COST_X86_64_H
#define DYNCOUNT_PLUGIN_LOWER_COST_X86_64_H

#include "plugin/lower/cost/machine.h"

const machine *x86_64_machine ();

#endif
