/* The description of a shape.  shapes.def lists them.  */

#ifndef DYNCOUNT_ABI_SHAPES_H
#define DYNCOUNT_ABI_SHAPES_H

#include "abi/groups.h"
#include "abi/roles.h"
#include "abi/slot-layouts.h"

enum shape
{
#define DEF_SHAPE(ID, ...) SHAPE_##ID,
#include "abi/shapes.def"
  SHAPE_LIMIT
};

enum
{
  /* A shape's slots beyond so many are plain counts.  */
  DESCRIBED_SLOT_LIMIT = 12,
  HELPER_LIMIT = 2
};

struct slot_info
{
  enum slot_role role;
  enum figure figure; /* What it adds to, if it needs no decoding.  */
};

struct shape_info
{
  const char *name;
  uint32_t slot_count;
  struct slot_info slots[DESCRIBED_SLOT_LIMIT];
  /* The groups that may have it.  If none is given, those without a sum.  */
  uint32_t groups;
  /* So many sites of SHAPE_HELPER follow each site.  */
  uint32_t helper_count;
  /* The slots after the last that is ROLE_SKIPPED are so too.  */
  bool is_rest_private;
  /* It is entered and left, so a longjmp out of it must be noticed.  */
  bool is_scope;
  /* Its distribution is laid out for freestanding code.  */
  bool has_rooms;
};

extern const struct shape_info shape_table[SHAPE_LIMIT];

/* Set ROLES, which holds ROLE_COUNT for each slot of SHAPE, to their roles. */
static inline void
shape_set_roles (const struct shape_info *shape, uint8_t *roles)
{
  for (uint32_t i = 0; i < shape->slot_count && i < DESCRIBED_SLOT_LIMIT; i++)
    roles[i] = shape->slots[i].role;
  for (uint32_t i = shape->slot_count;
       shape->is_rest_private && roles[--i] != ROLE_SKIPPED;)
    roles[i] = ROLE_SKIPPED;
}

static inline bool
shape_suits_group (enum shape shape, enum group group)
{
  const uint32_t groups = shape_table[shape].groups;
  return groups ? groups >> group & 1 : group_table[group].sum == FIGURE_NONE;
}

#endif
