/* The model for cost, which counts the instructions of finished code.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_COST_MODEL_H
#define DYNCOUNT_PLUGIN_LOWER_COST_MODEL_H

#include "plugin/options/model.h"

extern const model cost_model;

/* Whether the target is one that it can count.  While plugins start, -m32 and
   -mx32 have not yet cleared TARGET_LP64.  */
#if TARGET_IS_X86
#define TARGET_HAS_COST (TARGET_64BIT && !TARGET_X32)
#else
#define TARGET_HAS_COST TARGET_IS_AARCH64
#endif

#endif
