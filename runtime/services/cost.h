/* What code that counts cost needs of the runtime.  */

#ifndef DYNCOUNT_RUNTIME_SERVICES_COST_H
#define DYNCOUNT_RUNTIME_SERVICES_COST_H

#include "abi/nodes.h"

/* Fill in the fields of PLAN that such code uses.  */
void cost_connect (struct stack_plan *plan);

#endif
