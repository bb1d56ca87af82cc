/* Counting from threads, signal handlers and fibres.  */

#include <dyncount.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>

#include "support.h"

__attribute__ ((count)) static void
f (void)
{
}

static pthread_t
start (void *(*body) (void *))
{
  pthread_t thread;
  CHECK (pthread_create (&thread, NULL, body, NULL) == 0);
  return thread;
}

static void *
call_often (void *unused)
{
  for (int i = 0; i < 1000000; i++)
    f ();
  return unused;
}

static void
eight_threads (void)
{
  pthread_t threads[8];

  for (int i = 0; i < 8; i++)
    threads[i] = start (call_often);
  for (int i = 0; i < 8; i++)
    pthread_join (threads[i], NULL);
}

static void *
call_once (void *unused)
{
  f ();
  return unused;
}

static long
peak_kilobytes (void)
{
  struct rusage usage;
  getrusage (RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

/* Keeping even 16 bytes a thread would exceed the allowance.  */
static void
short_threads (void)
{
  long early = 0;

  for (int i = 0; i < 100000; i++)
    {
      pthread_join (start (call_once), NULL);
      if (i == 1000)
        early = peak_kilobytes ();
    }
  CHECK (peak_kilobytes () - early < 1024);
}

static pthread_barrier_t barrier;

static void *
call_and_wait (void *unused)
{
  f ();
  pthread_barrier_wait (&barrier);
  f ();
  return unused;
}

static void
crowd (void)
{
  static pthread_t threads[1000];
  pthread_attr_t small;

  pthread_attr_init (&small);
  pthread_attr_setstacksize (&small, 256 * 1024);
  pthread_barrier_init (&barrier, NULL, 1000);
  for (int i = 0; i < 1000; i++)
    CHECK (pthread_create (&threads[i], &small, call_and_wait, NULL) == 0);
  for (int i = 0; i < 1000; i++)
    pthread_join (threads[i], NULL);
}

static int is_past_a_million;

static void *
call_forever (void *unused)
{
  for (long i = 0;; i++)
    {
      if (i == 1000000)
        __atomic_store_n (&is_past_a_million, 1, __ATOMIC_RELEASE);
      f ();
    }
  return unused;
}

static void
detached (void)
{
  pthread_detach (start (call_forever));
  while (!__atomic_load_n (&is_past_a_million, __ATOMIC_ACQUIRE))
    sched_yield ();
}

static pthread_key_t key;

/* Sets the key again, so that it runs in every round of destructors.  */
static void
destroy (void *rounds)
{
  f ();
  if (rounds != (void *)1)
    pthread_setspecific (key, (char *)rounds - 1);
}

static void *
count_only_in_teardown (void *unused)
{
  pthread_setspecific (key, (void *)4);
  return unused;
}

static void *
count_before_teardown (void *unused)
{
  f ();
  return count_only_in_teardown (unused);
}

static void
teardown (void)
{
  f ();
  pthread_key_create (&key, destroy);
  for (int i = 0; i < 100; i++)
    {
      const pthread_t first = start (count_only_in_teardown);
      pthread_join (start (count_before_teardown), NULL);
      pthread_join (first, NULL);
    }
}

static void *
outlive_main (void *main_thread)
{
  pthread_join (*(pthread_t *)main_thread, NULL);
  return call_once (NULL);
}

static void
main_leaves_first (void)
{
  static pthread_t self, other;

  f ();
  self = pthread_self ();
  CHECK (pthread_create (&other, NULL, outlive_main, &self) == 0);
  pthread_exit (NULL);
}

static volatile sig_atomic_t signals;

static void
handle (int number __attribute__ ((unused)))
{
  f ();
  signals++;
}

static void
interrupted (void)
{
  const struct itimerval often = { { 0, 100 }, { 0, 100 } };
  long long calls = 0;
  sigset_t alarm;

  signal (SIGALRM, handle);
  setitimer (ITIMER_REAL, &often, NULL);
  for (; signals < 1000; calls++)
    f ();
  sigemptyset (&alarm);
  sigaddset (&alarm, SIGALRM);
  sigprocmask (SIG_BLOCK, &alarm, NULL);
  printf ("%lld\n", calls + signals);
}

static void *
raise_signal (void *unused)
{
  raise (SIGUSR1);
  return unused;
}

static void
first_in_handler (void)
{
  signal (SIGUSR1, handle);
  for (int i = 0; i < 10; i++)
    pthread_join (start (raise_signal), NULL);
}

/* Each reading lies between the one before and the final count.  */
static void
read_while_counting (void)
{
  const pthread_t threads[] = { start (call_often), start (call_often) };

  for (long long last = 0, now; last < 2000000; last = now)
    {
      now = dyncount_get ("f");
      CHECK (last <= now && now <= 2000000);
    }
  pthread_join (threads[0], NULL);
  pthread_join (threads[1], NULL);
}

#define CASES(X)                                                              \
  X (eight_threads)                                                           \
  X (short_threads)                                                           \
  X (crowd)                                                                   \
  X (detached)                                                                \
  X (teardown)                                                                \
  X (main_leaves_first)                                                       \
  X (interrupted) X (first_in_handler) X (read_while_counting)
#include "cases.h"
