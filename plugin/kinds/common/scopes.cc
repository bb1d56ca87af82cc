/* Probes that measure what a stretch of code costs.  */

#include "plugin/kinds/common/scopes.h"

#include "plugin/frontend/building.h"
#include "plugin/frontend/names.h"
#include "plugin/frontend/notes.h"
#include "plugin/frontend/source.h"
#include "plugin/frontend/syntax.h"
#include "plugin/frontend/walking.h"

static uint64_t
hash_text (const std::string &text)
{
  return (uint32_t)hash_bytes (text.data (), text.size ());
}

/* Return what tells COUNTER from all others in the process.  A file that has
   only declared its owner must get the same as the one that defines it.  */
static std::string
identity_of (const counter &counter)
{
  tree owner = counter.owner;

  if (!owner)
    return counter.name;

  const expanded_location place
      = expand_location (DECL_SOURCE_LOCATION (owner));
  std::string identity = counter.name + "\n" + signature_of (owner);
  if (!TREE_PUBLIC (owner) && place.file)
    identity += absolute_path (place.file);
  if (TREE_CODE (owner) == FUNCTION_DECL && DECL_LAMBDA_FUNCTION_P (owner))
    identity += ":" + std::to_string (place.column);
  return identity;
}

tree
enter_probe (const meter &meter, const counter &counter, const body &body,
             location_t location, tree cookie)
{
  const std::string identity = identity_of (counter);
  const uint64_t names
      = (hash_text (identity) | 1) << 32
        | hash_text (counter.family.empty () ? identity : counter.family);

  return service_probe (
      meter.enter, add_site (counter, meter.shape, body.function, location),
      { cookie, build_int_cstu (uint64_type_node, names) });
}

tree
leave_probe (const meter &meter, tree cookie)
{
  return service_probe (meter.leave, TABLE_NONE, { cookie });
}

bool
can_enclose (const body &body, const selection &chosen, note_kind omission,
             uint32_t groups)
{
  if (!body.is_coroutine && !contains (body.code, is_must_tail_call))
    return true;
  cannot_count (
      chosen, DECL_SOURCE_LOCATION (body.function), body.function,
      { omission, display_name (body.function),
        body.is_coroutine ? "it is a coroutine" : "it must make a tail call",
        groups });
  return false;
}

/* Make BODY into

     char cookie;
     enter (&cookie);
     try { BODY } finally { leave (&cookie); }  */
void
enclose (const body &body, const std::function<tree (tree)> &enter,
         enum service leave)
{
  tree cookie = new_variable (char_type_node);

  TREE_ADDRESSABLE (cookie) = true;
  add_cleanup (body.code, service_probe (leave, TABLE_NONE,
                                         { build_fold_addr_expr (cookie) }));
  prepend (body.code, enter (build_fold_addr_expr (cookie)));
  bind_variables (body.code, { cookie });
}

bool
surround_with_scope (kind &kind, const meter &meter, const body &body)
{
  const selection chosen = select (kind, body);

  if (!chosen || !can_enclose (body, chosen, NOTE_MEASURE, kind.groups))
    return false;
  enclose (
      body,
      [&] (tree cookie) {
        return enter_probe (
            meter, counter_of (meter.group, body.function, chosen), body,
            DECL_SOURCE_LOCATION (body.function), cookie);
      },
      meter.leave);
  return true;
}
