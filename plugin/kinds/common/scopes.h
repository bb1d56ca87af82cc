/* Probes that measure what a stretch of code costs.  */

#ifndef DYNCOUNT_PLUGIN_KINDS_COMMON_SCOPES_H
#define DYNCOUNT_PLUGIN_KINDS_COMMON_SCOPES_H

#include "plugin/emit/sites.h"
#include "plugin/frontend/notes.h"
#include "plugin/frontend/probes.h"

/* What a scope measures.  */
struct meter
{
  enum group group;
  enum shape shape;
  enum service enter, leave;
};

const meter timer = { .group = GROUP_TIME,
                      .shape = SHAPE_TIMER,
                      .enter = SERVICE_ENTER_TIMER,
                      .leave = SERVICE_LEAVE_TIME };

/* Return a probe that opens a scope, known by COOKIE, at a new site of
   COUNTER.  */
tree enter_probe (const meter &meter, const counter &counter, const body &body,
                  location_t location, tree cookie);

/* Return a probe that closes it.  */
tree leave_probe (const meter &meter, tree cookie);

/* Return true if BODY can have probes at its exits.  If not, give a note of
   this OMISSION about the rows in GROUPS for which it was CHOSEN.  */
bool can_enclose (const body &body, const selection &chosen,
                  note_kind omission, uint32_t groups);

/* Start BODY with the probe that ENTER makes of a new cookie, and give that
   cookie to LEAVE however BODY is left.  */
void enclose (const body &body, const std::function<tree (tree)> &enter,
              enum service leave);

/* Make BODY a scope if KIND selects it.  Return true if it has become one.  */
bool surround_with_scope (kind &kind, const meter &meter, const body &body);

#endif
