/* The headers of GCC that the plugin uses, in the order that they need.

   Some declare what only the C or the C++ front end defines.  The Makefile
   makes every reference to GCC weak, so the plugin loads into any compiler;
   test the language before using such a name.  */

#ifndef DYNCOUNT_PLUGIN_SUPPORT_GCC_H
#define DYNCOUNT_PLUGIN_SUPPORT_GCC_H

/* GCC's system.h poisons names that these use.  */
#include <algorithm>
#include <cxxabi.h>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "gcc-plugin.h"
#include "bversion.h"
#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "memmodel.h"
#include "tm_p.h"
#include "emit-rtl.h"
#include "stringpool.h"
#include "attribs.h"
#include "cp/cp-tree.h"
#include "c-family/c-pragma.h"
#include "diagnostic.h"
#include "gimple.h"
#include "tree-pass.h"
#include "ssa.h"
#include "cgraph.h"
#include "fold-const.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "gimple-walk.h"
#include "gimplify.h"
#include "builtins.h"
#include "calls.h"
#include "cfganal.h"
#include "cfgloop.h"
#include "cfgloopmanip.h"
#include "cfgrtl.h"
#include "context.h"
#include "debug.h"
#include "df.h"
#include "except.h"
#include "expr.h"
#include "regs.h"
#include "function-abi.h"
#include "gimplify-me.h"
#include "tree-chrec.h"
#include "file-prefix-map.h"
#include "incpath.h"
#include "ipa-utils.h"
#include "langhooks.h"
#include "opts.h"
#include "output.h"
#include "plugin.h"
#include "rtl-iter.h"
#include "spellcheck.h"
#include "sreal.h"
#include "stor-layout.h"
#include "timevar.h"
#include "toplev.h"
#include "tree-cfg.h"
#include "tree-cfgcleanup.h"
#include "tree-eh.h"
#include "tree-into-ssa.h"
#include "tree-iterator.h"
#include "tree-nested.h"
#include "tree-scalar-evolution.h"
#include "tree-ssa-loop-manip.h"
#include "tree-ssa-loop-niter.h"
#include "tree-ssa-loop.h"
#include "varasm.h"

#include "plugin/support/compat.h"

#endif
