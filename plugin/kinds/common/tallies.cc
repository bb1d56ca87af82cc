/* What the kinds that tally by a key share.  */

#include "plugin/kinds/common/tallies.h"

#include "plugin/kinds/common/distributions.h"
#include "plugin/support/language.h"

bool
is_string (const_tree type)
{
  return POINTER_TYPE_P (type) && INTEGRAL_TYPE_P (TREE_TYPE (type))
         && TYPE_PRECISION (TREE_TYPE (type)) == CHAR_TYPE_SIZE;
}

static uint32_t
key_site (const operand &key, enum shape shape)
{
  return add_site (key.counter, shape, key.body.function, key.location);
}

/* Return a probe that tallies KEY by where POINTER points.  */
static tree
address_probe (const operand &key, tree pointer)
{
  return service_probe (
      SERVICE_ADDRESS_KEY, key_site (key, SHAPE_ADDRESS_KEYS),
      { build1 (NOP_EXPR, pointer_sized_int_node, pointer) });
}

static tree
key_probe (const operand &key, tree value)
{
  if (key.has_modifier)
    return service_probe (SERVICE_STRING_KEY,
                          key_site (key, SHAPE_STRING_KEYS),
                          { value, TYPE_MAX_VALUE (size_type_node) });
  if (POINTER_TYPE_P (key.type))
    return address_probe (key, value);

  const uint32_t site = key_site (
      key, TYPE_UNSIGNED (key.type) ? SHAPE_UNSIGNED_KEYS : SHAPE_SIGNED_KEYS);
  label_keys (site, key.type);
  return service_probe (SERVICE_INTEGER_KEY, site, { value });
}

static const char *
objection (const operand &key)
{
  if (key.has_modifier)
    return is_string (key.type) ? NULL : "a string";
  /* Fortran passes the address of an argument, which may be absent.  */
  if (POINTER_TYPE_P (key.type) && !is_c_family ())
    return "passed by value";
  return is_measurable (key.type) || POINTER_TYPE_P (key.type)
             ? NULL
             : "a pointer, or an integer of at most 64 bits";
}

const recorder key_recorder = { .group = GROUP_COUNTERS,
                                .verb = "tally by",
                                .omission = NOTE_KEYS,
                                .objection = objection,
                                .probe = key_probe };
