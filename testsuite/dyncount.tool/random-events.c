/* From the seed in its argument, makes random events in several processes and
   threads, each process ending in its own way.  It keeps a tally of its own,
   and prints the report that this should give.  */

#include <dyncount.h>
#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum
{
  PROCESSES = 3,
  THREADS = 3,
  KEYS = 3000,
  WORDS = 6
};

/* Each word, and how the plain format shows it.  */
static const char *const words[WORDS][2]
    = { { "plain", "plain" },
        { "a\nb\x1b and more", "a\\nb\\x1b and more" },
        { "\"q\" \\", "\"q\" \\" },
        { "caf\xc3\xa9", "caf\xc3\xa9" },
        { "a bad byte \xff", "a bad byte \\xff" },
        { "a/b", "a/b" } };

struct extent
{
  uint64_t count;
  __int128 sum, min, max;
};

static struct tally
{
  uint64_t random;
  uint64_t added, keys[KEYS], words[WORDS];
  struct extent extents[2];
} * tally;

static uint64_t
next_random (void)
{
  tally->random ^= tally->random << 13;
  tally->random ^= tally->random >> 7;
  return tally->random ^= tally->random << 17;
}

static void
extend (struct extent *extent, __int128 value)
{
  if (extent->count == 0 || value < extent->min)
    extent->min = value;
  if (extent->count++ == 0 || value > extent->max)
    extent->max = value;
  extent->sum += value;
}

/* The threads take turns, so the tally needs no lock.  */
static void *
make_events (void *narrowing)
{
  for (uint64_t rest = 1 + next_random () % 2000; rest > 0; rest--)
    {
      const unsigned shift = (next_random () | (uintptr_t)narrowing) % 64;
      const uint64_t bits = next_random ();
      const int key = (int)(bits % KEYS), word = (int)(bits % WORDS);

      DYNCOUNT_ADD ("added", bits >> 40);
      tally->added += bits >> 40;
      DYNCOUNT_KEY ("key", key - KEYS / 2);
      tally->keys[key]++;
      DYNCOUNT_KEY ("word", words[word][0]);
      tally->words[word]++;
      extend (&tally->extents[0],
              DYNCOUNT_VALUE ("signed", (int64_t)bits >> shift));
      extend (&tally->extents[1], DYNCOUNT_VALUE ("unsigned", bits >> shift));
    }
  return NULL;
}

static void
run_process (uintptr_t narrowing)
{
  for (int i = 0; i < THREADS; i++)
    {
      pthread_t thread;
      pthread_create (&thread, NULL, make_events, (void *)narrowing);
      pthread_join (thread, NULL);
    }
  make_events ((void *)narrowing);
}

static void
print_value (const char *label, __int128 value)
{
  if (value < 0)
    printf ("%s%" PRId64, label, (int64_t)value);
  else
    printf ("%s%" PRIu64, label, (uint64_t)value);
}

static void
print_extent (const char *name, const struct extent *extent, __int128 most)
{
  printf ("%" PRIu64 ": %s", extent->count, name);
  if (extent->sum < INT64_MIN || extent->sum > most)
    printf (" (sum overflow");
  else
    print_value (" (sum ", extent->sum);
  print_value (", min ", extent->min);
  print_value (", max ", extent->max);
  puts (")");
}

static void
print_tally (void)
{
  const uint64_t events = tally->extents[0].count;

  printf ("=== counters ===\n%" PRIu64 ": added\n", tally->added);
  printf ("%" PRIu64 ": key (subtotal)\n", events);
  printf ("%" PRIu64 ": word (subtotal)\n", events);
  for (int i = 0; i < KEYS; i++)
    if (tally->keys[i] != 0)
      printf ("%" PRIu64 ": key/%d\n", tally->keys[i], i - KEYS / 2);
  for (int i = 0; i < WORDS; i++)
    if (tally->words[i] != 0)
      printf ("%" PRIu64 ": word/%s\n", tally->words[i], words[i][1]);
  puts ("=== values ===");
  print_extent ("signed", &tally->extents[0], INT64_MAX);
  print_extent ("unsigned", &tally->extents[1], UINT64_MAX);
  printf ("note: summed over %d processes\n", PROCESSES);
}

int
main (int argc, char **argv)
{
  const unsigned seed = argc > 1 ? (unsigned)atoi (argv[1]) : 1;
  /* With an odd seed, values are small enough for their sums to fit.  */
  const uintptr_t narrowing = seed % 2 * 16;

  tally = mmap (NULL, sizeof *tally, PROT_READ | PROT_WRITE,
                MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  tally->random = (seed + 1) * UINT64_C (0x9e3779b97f4a7c15);
  run_process (narrowing);
  for (int i = 1; i < PROCESSES; i++)
    if (fork () == 0)
      {
        run_process (narrowing);
        if (next_random () % 2)
          raise (SIGKILL);
        exit (0);
      }
    else
      wait (NULL);
  print_tally ();
  return 0;
}
