/* The model for stacks: each thread adds to a node for each call stack.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_STACKS_MODEL_H
#define DYNCOUNT_PLUGIN_LOWER_STACKS_MODEL_H

#include "plugin/options/model.h"

extern const model stack_model;

/* Define the data that its code has used, as for emit_hosted_unit.  */
void define_stack_access (tree *introductions);

#endif
