/* How one figure grows with the size of the input.  */

#ifndef DYNCOUNT_TOOL_GROWTH_FIT_H
#define DYNCOUNT_TOOL_GROWTH_FIT_H

#include <stddef.h>

enum
{
  /* A constant part, a scale and a power take so many points to find.  */
  LEAST_POINTS = 3
};

enum growth_class
{
  CLASS_CONSTANT,
  CLASS_LOG,
  CLASS_LINEAR,
  CLASS_N_LOG_N,
  CLASS_QUADRATIC,
  CLASS_CUBIC,
  CLASS_EXPONENTIAL,
  CLASS_IRREGULAR
};

extern const char *const class_names[];

/* The sizes are positive and ascend.  */
struct points
{
  const double *sizes, *values;
  size_t count;
};

struct fit
{
  enum growth_class class;
  /* To two decimals.  It is NAN if only the last point has a value.  */
  double exponent;
  /* The rest is for fit_rise: a curve of the class, and a straight line.  */
  double last_size, scale, slope;
  double rate; /* Of an exponential curve.  */
};

/* Return the fit of at least LEAST_POINTS POINTS.  */
struct fit fit_points (struct points points);

/* Return what FIT predicts at SIZE, less the value at its last point.  */
double fit_rise (const struct fit *fit, double size);

/* Return the slope between the last two POINTS.  */
double last_slope (struct points points);

#endif
