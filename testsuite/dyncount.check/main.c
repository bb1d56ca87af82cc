/* With rows.c, the C program that commits.exp makes its commits to.  */

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  ROWS = 300,
  WIDTH = 512
};

void fill (char *row, size_t width, unsigned seed);
unsigned checksum (const char *row, size_t width);

static char archive[4 * WIDTH];
static volatile size_t header_size = 64;
static volatile unsigned total;

static void
store (const char *row)
{
  memcpy (archive, row, header_size);
}

static void
process (unsigned seed)
{
  char *row = malloc (WIDTH);

  fill (row, WIDTH, seed);
  total += checksum (row, WIDTH);
  store (row);
  free (row);
}

static void *
audit (void *unused)
{
  for (int i = 0; i < 1000; i++)
    total += (unsigned)archive[i];
  return unused;
}

int
main (void)
{
  pthread_t thread;

  for (unsigned i = 0; i < ROWS; i++)
    process (i);
  pthread_create (&thread, NULL, audit, NULL);
  pthread_join (thread, NULL);
  return 0;
}
