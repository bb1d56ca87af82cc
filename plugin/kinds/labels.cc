/* count on a label: times that it was reached.  */

#include "plugin/frontend/building.h"
#include "plugin/frontend/walking.h"
#include "plugin/kinds/common/counts.h"
#include "plugin/kinds/kinds.h"

static void
count_labels (const body &body)
{
  if (body.is_excluded)
    return;
  walk_code (body.code, [&] (tree *t) {
    if (TREE_CODE (*t) != LABEL_EXPR)
      return;
    tree label = LABEL_EXPR_LABEL (*t);
    const selection chosen = select_by_attribute (labels_kind, label);
    if (!chosen)
      return;

    counter counter = counter_of (
        GROUP_COUNTERS, body.function, chosen,
        chosen.given_name ()
            ? ""
            : std::string (":") + IDENTIFIER_POINTER (DECL_NAME (label)));
    counter.location = DECL_SOURCE_LOCATION (label);
    append (t, count_probe (counter, body, counter.location));
  });
}

kind labels_kind = { .attribute = "count",
                     .subjects = ON_LABEL,
                     .instrument = count_labels };
