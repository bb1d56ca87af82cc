/* What the kinds that take values share.  */

#include "plugin/kinds/common/distributions.h"

bool
is_measurable (const_tree type)
{
  return INTEGRAL_TYPE_P (type) && TYPE_PRECISION (type) <= 64;
}

tree
value_probe (const counter &counter, const body &body, location_t location,
             tree value)
{
  const bool is_unsigned = TYPE_UNSIGNED (TREE_TYPE (value));

  return service_probe (
      is_unsigned ? SERVICE_FINE_UNSIGNED : SERVICE_FINE_SIGNED,
      add_site (counter, is_unsigned ? SHAPE_FINE_UNSIGNED : SHAPE_FINE_SIGNED,
                body.function, location),
      { value });
}

const recorder value_recorder
    = { .group = GROUP_VALUES,
        .verb = "take a distribution of",
        .omission = NOTE_MEASURE,
        .objection =
            [] (const operand &operand) {
              return is_measurable (operand.type)
                         ? NULL
                         : "an integer of at most 64 bits";
            },
        .probe =
            [] (const operand &operand, tree value) {
              return value_probe (operand.counter, operand.body,
                                  operand.location, value);
            } };
