/* Building probes.  */

#include "plugin/frontend/probes.h"

#include "plugin/options/options.h"
#include "plugin/support/language.h"
#include "plugin/support/roots.h"

static tree count_function, count_at_function, service_function,
    observer_function;
static unsigned long built;

/* Return the probe function *CACHE, declaring it as NAME if need be.  FLAGS
   is ECF_LEAF if it neither calls back into the unit nor reads the counts.  */
static tree
probe_function (tree *cache, const char *name, int flags = 0)
{
  if (!*cache)
    {
      *cache = keep (build_fn_decl (
          name, build_varargs_function_type_list (
                    uint64_type_node, uint32_type_node, NULL_TREE)));
      SET_DECL_ASSEMBLER_NAME (*cache, DECL_NAME (*cache));
      /* The C++ front end expects its own data on whatever is called.  */
      if (is_cxx ())
        retrofit_lang_decl (*cache);
      set_call_expr_flags (*cache, flags);
    }
  return *cache;
}

enum probe
probe_of (const_tree function)
{
  if (!function)
    return PROBE_NONE;
  if (function == count_function)
    return PROBE_COUNT;
  if (function == count_at_function)
    return PROBE_COUNT_AT;
  return function == service_function || function == observer_function
             ? PROBE_SERVICE
             : PROBE_NONE;
}

bool
is_probe (const_tree t)
{
  return TREE_CODE (t) == CALL_EXPR
         && probe_of (get_callee_fndecl (t)) != PROBE_NONE;
}

unsigned long
probes_built ()
{
  return built;
}

static tree
number (uint32_t value)
{
  return build_int_cst (uint32_type_node, value);
}

/* Return VALUE as a uint64_t.  C++ trees cannot be folded yet.  */
static tree
widen (tree value)
{
  return TREE_CODE (value) == INTEGER_CST
             ? fold_convert (uint64_type_node, value)
             : build1 (NOP_EXPR, uint64_type_node, value);
}

static tree
build_probe (tree function, const std::vector<tree> &arguments)
{
  tree call
      = build_call_array (uint64_type_node, build_fold_addr_expr (function),
                          arguments.size (), arguments.data ());
  TREE_NOTHROW (call) = true;
  built++;
  return call;
}

tree
count_probe (uint32_t site, tree amount)
{
  return build_probe (
      probe_function (&count_function, "__dyncount_count", ECF_LEAF),
      { number (site), widen (amount ? amount : integer_one_node) });
}

tree
count_at_probe (uint32_t first, tree index, uint32_t count)
{
  return build_probe (
      probe_function (&count_at_function, "__dyncount_count_at", ECF_LEAF),
      { number (first), widen (index), number (count) });
}

tree
service_probe_function (enum service service)
{
  static const bool reads_counts[] = {
#define DEF_SERVICE(ID, ACCESS, ...) (ACCESS) == READS_COUNTS,
#include "abi/services.def"
  };

  const bool calls_back
      = options.model->clock_function && is_timer_service (service);

  return reads_counts[service] || calls_back
             ? probe_function (&observer_function, "__dyncount_observe")
             : probe_function (&service_function, "__dyncount_serve",
                               ECF_LEAF);
}

tree
service_probe (enum service service, uint32_t site,
               std::initializer_list<tree> arguments)
{
  std::vector<tree> all = { number (service), number (site) };

  for (tree argument : arguments)
    all.push_back (INTEGRAL_TYPE_P (TREE_TYPE (argument))
                           && service != SERVICE_STRING_KEY
                       ? widen (argument)
                       : argument);
  return build_probe (service_probe_function (service), all);
}
