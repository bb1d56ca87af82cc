/* Linked with --wrap, tallies the sizes that a program passes to malloc and
   realloc, and writes them to the file "sizes" as rows of a report.  */

#include <stdint.h>
#include <stdio.h>

static struct tally
{
  size_t count, sum, min, max;
} mallocs = { .min = SIZE_MAX }, reallocs = { .min = SIZE_MAX };

static size_t
add (struct tally *tally, size_t size)
{
  tally->count++;
  tally->sum += size;
  tally->min = size < tally->min ? size : tally->min;
  tally->max = size > tally->max ? size : tally->max;
  return size;
}

void *__real_malloc (size_t);
void *__real_realloc (void *, size_t);

void *
__wrap_malloc (size_t size)
{
  return __real_malloc (add (&mallocs, size));
}

void *
__wrap_realloc (void *old, size_t size)
{
  return __real_realloc (old, add (&reallocs, size));
}

static void
print (FILE *file, const char *name, const struct tally *tally)
{
  fprintf (file, "%zu: %s (sum %zu, min %zu, max %zu)\n", tally->count, name,
           tally->sum, tally->min, tally->max);
}

__attribute__ ((destructor)) static void
finish (void)
{
  FILE *file = fopen ("sizes", "w");

  print (file, "malloc:1", &mallocs);
  print (file, "realloc:2", &reallocs);
  fclose (file);
}
