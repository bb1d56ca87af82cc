/* How one figure grows with the size of the input.

   Counts have no noise to average out, and small sizes say little of large
   ones.  So this is no regression: it finds the curve A + B * N^P that goes
   through the last three points.  The constant A drops out of their
   differences.  Any earlier points only confirm the curve.  */

#include "tool/growth/fit.h"

#include <math.h>
#include <stdbool.h>

/* How far a power may be from that of its class, and how near is exact.  */
#define CLASS_TOLERANCE 0.15
#define EXACT_TOLERANCE 0.01

/* Under this power, values level off.  */
#define LEVELLING_POWER (-0.5)
#define GREATEST_POWER 99.0

enum
{
  /* Fewer events than this may be an accident, such as one more digit.  */
  FEW_EVENTS = 100,
  /* Three points prove a parabola if the chance is about one in so many.  */
  PARABOLA_ODDS = 1000,
  BISECTIONS = 40
};

const char *const class_names[] = {
  "1", "log n", "n", "n log n", "n^2", "n^3", "exponential", "irregular"
};

static struct points
last_points (struct points points, size_t count)
{
  const size_t first = points.count - count;
  return (struct points){ points.sizes + first, points.values + first, count };
}

double
last_slope (struct points points)
{
  const struct points two = last_points (points, 2);
  return (two.values[1] - two.values[0]) / (two.sizes[1] - two.sizes[0]);
}

/* Return the curve of FIT at SIZE, unscaled, and 0 at its last size.  */
static double
curve (const struct fit *fit, double size)
{
  const double ratio = size / fit->last_size;

  switch (fit->class)
    {
    case CLASS_CONSTANT:
      return 0;
    case CLASS_LOG:
      return log (ratio);
    case CLASS_LINEAR:
      return ratio - 1;
    case CLASS_N_LOG_N:
      return ratio * log (size) - log (fit->last_size);
    case CLASS_QUADRATIC:
      return ratio * ratio - 1;
    case CLASS_CUBIC:
      return ratio * ratio * ratio - 1;
    case CLASS_EXPONENTIAL:
      return expm1 (fit->rate * (ratio - 1));
    default:
      return fit->exponent == 0 ? log (ratio)
                                : expm1 (fit->exponent * log (ratio));
    }
}

double
fit_rise (const struct fit *fit, double size)
{
  return fit->slope * (size - fit->last_size)
         + (fit->scale == 0 ? 0 : fit->scale * curve (fit, size));
}

/* Return the last step of three VALUES, over the one before.  */
static double
bend_of (const double *values)
{
  return (values[2] - values[1]) / (values[1] - values[0]);
}

static double
bend_of_curve (const struct fit *fit, const double *sizes)
{
  return bend_of (
      (const double[]){ curve (fit, sizes[0]), curve (fit, sizes[1]), 0 });
}

/* Return the exponent, or for CLASS_EXPONENTIAL the rate, at which a curve of
   CLASS has this BEND at three SIZES.  */
static double
solve (enum growth_class class, const double *sizes, double bend)
{
  const bool is_rate = class == CLASS_EXPONENTIAL;
  struct fit fit = { .class = class, .last_size = sizes[2] };
  double low = is_rate ? 0 : 2 * LEVELLING_POWER, high = GREATEST_POWER;

  for (int i = 0; i < BISECTIONS; i++)
    {
      fit.rate = fit.exponent = (low + high) / 2;
      *(bend_of_curve (&fit, sizes) < bend ? &low : &high) = fit.exponent;
    }
  return fit.exponent;
}

/* Return a fit whose curve goes through the last two POINTS.  */
static struct fit
new_fit (struct points points, enum growth_class class, double exponent)
{
  const struct points two = last_points (points, 2);
  struct fit fit
      = { .class = class,
          .exponent = exponent < 0 ? 0 : round (exponent * 100) / 100,
          .last_size = two.sizes[1] };

  if (class == CLASS_EXPONENTIAL)
    fit.rate = solve (class, two.sizes - 1, bend_of (two.values - 1));
  if (class != CLASS_CONSTANT && exponent >= LEVELLING_POWER
      && two.values[1] > two.values[0])
    fit.scale = (two.values[0] - two.values[1]) / curve (&fit, two.sizes[0]);
  return fit;
}

/* Return true if FIT passes near all POINTS.  */
static bool
is_confirmed (const struct fit *fit, struct points points)
{
  const double last = points.values[points.count - 1];

  for (size_t i = 0; i + LEAST_POINTS < points.count; i++)
    if (fabs (last + fit_rise (fit, points.sizes[i]) - points.values[i])
        > fabs (last - points.values[0]) / 10 + 1)
      return false;
  return true;
}

/* Return the power that joins the first and last POINTS, with no constant.  */
static double
plain_power (struct points points)
{
  const size_t last = points.count - 1;

  return log (points.values[last] / points.values[0])
         / log (points.sizes[last] / points.sizes[0]);
}

/* Return C for the parabola A + B * N + C * N^2 through the three POINTS from
   FIRST.  */
static double
square_factor (struct points points, size_t first)
{
  const double *sizes = points.sizes + first, *values = points.values + first;

  return (last_slope ((struct points){ sizes, values, 3 })
          - last_slope ((struct points){ sizes, values, 2 }))
         / (sizes[2] - sizes[0]);
}

/* Return the factor of N^2 if POINTS lie on a parabola, however large its
   linear term, or else 0.  Any three points lie on one, so they need a factor
   that chance would not give: a whole number, or half of one.  */
static double
proven_square_factor (struct points points)
{
  const size_t last = points.count - LEAST_POINTS;
  const double *sizes = points.sizes + last;
  const double factor = square_factor (points, last);
  /* One more event at the last point adds 1 / SPAN to the factor.  */
  const double span = (sizes[2] - sizes[0]) * (sizes[2] - sizes[1]);

  if (factor * span < FEW_EVENTS
      || (last == 0
          && (span < 2 * PARABOLA_ODDS
              || fabs (factor - round (2 * factor) / 2) * span > 0.5)))
    return 0;
  for (size_t i = 0; i < last; i++)
    if (fabs (square_factor (points, i) - factor) > factor / 200)
      return 0;
  return factor;
}

/* Return the class nearest to POWER at three SIZES, and set *MISS to how far
   it is.  */
static enum growth_class
nearest_class (const double *sizes, double power, double *miss)
{
  const struct fit n_log_n = { .class = CLASS_N_LOG_N, .last_size = sizes[2] };
  const double powers[]
      = { [CLASS_LINEAR] = 1,
          [CLASS_N_LOG_N]
          = solve (CLASS_IRREGULAR, sizes, bend_of_curve (&n_log_n, sizes)),
          [CLASS_QUADRATIC] = 2,
          [CLASS_CUBIC] = 3 };
  enum growth_class nearest = CLASS_LOG;

  for (enum growth_class class = CLASS_LINEAR; class <= CLASS_CUBIC; class ++)
    if (fabs (power - powers[class]) < fabs (power - powers[nearest]))
      nearest = class;
  *miss = fabs (power - powers[nearest]);
  return nearest;
}

/* Three points fit a high power as well as an exponential curve.  Prefer the
   power if it is whole, or if the curve would need a negative constant.  */
static struct fit
fit_steep (struct points points, double power)
{
  const struct points three = last_points (points, LEAST_POINTS);
  const struct fit fit = new_fit (points, CLASS_EXPONENTIAL, power);

  return fabs (power - round (power)) > EXACT_TOLERANCE
                 && three.values[2] - fit.scale > -three.values[0] / 4
                 && is_confirmed (&fit, points)
             ? fit
             : new_fit (points, CLASS_IRREGULAR, power);
}

/* Return true if POINTS vary by so little that a steep curve through them may
   be an accident.  */
static bool
is_slight (struct points points)
{
  double least = INFINITY, most = 0;

  for (size_t i = 0; i < points.count; i++)
    {
      least = fmin (least, points.values[i]);
      most = fmax (most, points.values[i]);
    }
  return most - least < points.sizes[points.count - 1] - points.sizes[0]
         && most - least < fmax (FEW_EVENTS, least / 100);
}

/* Fit POINTS, of which the last three rise.  Set *MISS as nearest_class does.
 */
static struct fit
fit_rising (struct points points, double *miss)
{
  const struct points three = last_points (points, LEAST_POINTS);
  const double rise = three.values[2] - three.values[0];
  const double power
      = solve (CLASS_IRREGULAR, three.sizes, bend_of (three.values));
  const enum growth_class class = nearest_class (three.sizes, power, miss);
  const double factor = power < 2 ? proven_square_factor (points) : 0;

  if (factor > 0)
    {
      struct fit fit = new_fit (points, CLASS_QUADRATIC, 2);

      fit.scale = factor * fit.last_size * fit.last_size;
      fit.slope
          = last_slope (points) - factor * (three.sizes[1] + three.sizes[2]);
      return fit;
    }
  if (is_slight (points) && power > 1 + EXACT_TOLERANCE
      && power > plain_power (three) + CLASS_TOLERANCE
      && (*miss > EXACT_TOLERANCE || rise < FEW_EVENTS))
    return new_fit (
        points, rise < three.values[0] / 100 ? CLASS_CONSTANT : CLASS_LOG, 0);
  /* A logarithm that is rounded to whole steps can seem to level off.  */
  if (power < CLASS_TOLERANCE)
    return new_fit (points,
                    power > LEVELLING_POWER || rise < FEW_EVENTS
                        ? CLASS_LOG
                        : CLASS_CONSTANT,
                    0);
  if (class == CLASS_CUBIC && power > 3 + CLASS_TOLERANCE)
    return fit_steep (points, power);

  const struct fit fit = new_fit (points, class, power);
  return *miss <= CLASS_TOLERANCE && is_confirmed (&fit, points)
             ? fit
             : new_fit (points, CLASS_IRREGULAR, power);
}

struct fit
fit_points (struct points points)
{
  const double *values = last_points (points, LEAST_POINTS).values;
  const bool rises = values[0] < values[1] && values[1] < values[2];
  double miss = INFINITY;
  size_t absent = 0;

  if (!rises && is_slight (points))
    return new_fit (points, CLASS_CONSTANT, 0);
  while (absent < points.count - 1 && points.values[absent] == 0)
    absent++;
  if (rises)
    {
      const struct fit fit = fit_rising (points, &miss);

      if (absent == 0 || is_slight (points)
          || (miss <= EXACT_TOLERANCE && fit.class != CLASS_LOG))
        return fit;
    }

  /* Code that starts to run at some size only seems to grow steeply.  */
  const struct points present = last_points (points, points.count - absent);
  if (rises && present.count >= LEAST_POINTS)
    return fit_rising (present, &miss);
  return new_fit (points, CLASS_IRREGULAR,
                  present.count > 1 ? plain_power (present) : NAN);
}
