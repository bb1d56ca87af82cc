/* Walking the code that a GENERIC tree evaluates.  */

#ifndef DYNCOUNT_PLUGIN_FRONTEND_WALKING_H
#define DYNCOUNT_PLUGIN_FRONTEND_WALKING_H

class walker
{
public:
  virtual ~walker () = default;

  /* Visit *T, unless it is null.  */
  void walk (tree *t);

protected:
  /* May replace *T, and calls walk_operands to go deeper.  */
  virtual void visit (tree *t) = 0;

  /* Walk the operands of T, unless that has been done: a tree may be shared.
     Return true if it has not.  */
  bool walk_operands (tree t);

  /* Return true, once for each T.  */
  bool is_new (tree t);

private:
  hash_set<tree> m_seen;
};

/* Call VISIT on each tree in *CODE after its operands.  */
void walk_code (tree *code, const std::function<void (tree *)> &visit);

/* Likewise, with the location of each tree, or else of the nearest one around
   it, or else START.  The initialisation of a C++ object has none itself.  */
void walk_located_code (tree *code, location_t start,
                        const std::function<void (tree *, location_t)> &visit);

/* Return true if some tree in *CODE satisfies TEST.  */
bool contains (tree *code, const std::function<bool (tree)> &test);

/* Mark each tree around a probe in *CODE as having side effects, so that it
   is not folded away.  */
void protect_probes (tree *code);

/* Set FORCED_LABEL on the labels whose address *CODE takes, as the gimplifier
   later will.  */
void force_taken_labels (tree *code);

#endif
