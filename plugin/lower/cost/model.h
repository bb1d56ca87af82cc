/* The model for cost, which counts the instructions of finished code.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_COST_MODEL_H
#define DYNCOUNT_PLUGIN_LOWER_COST_MODEL_H

#include "plugin/options/model.h"

extern const model cost_model;

/* Whether the target is one that it can count.  */
#define TARGET_HAS_COST (TARGET_IS_X86_64 || TARGET_IS_AARCH64)

#endif
