/* The model for freestanding code: all adds go to the unit's own slots.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_FIRMWARE_MODEL_H
#define DYNCOUNT_PLUGIN_LOWER_FIRMWARE_MODEL_H

#include "plugin/options/model.h"

extern const model firmware_model;

#endif
