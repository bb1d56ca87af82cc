/* The default model: each thread adds to a slab, its own copy of the slots. */

#ifndef DYNCOUNT_PLUGIN_LOWER_SLABS_MODEL_H
#define DYNCOUNT_PLUGIN_LOWER_SLABS_MODEL_H

#include "plugin/options/model.h"

extern const model slab_model;

#endif
