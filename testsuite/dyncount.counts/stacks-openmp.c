/* The body of an OpenMP construct runs on the stack of the thread that met it.
   { dg-count-options stacks=* exclude=plain }
   { dg-options -fopenmp } { dg-require openmp }  */

#include <omp.h>

static void
work (void)
{
}

static void
spread (void)
{
#pragma omp parallel num_threads(3)
  work ();
}

/* This is no frame, and has nothing to count.  */
static void
plain (void)
{
#pragma omp parallel num_threads(2)
  work ();
}

static void
loops (int n)
{
#pragma omp parallel for num_threads(4) schedule(dynamic)
  for (int i = 0; i < n; i++)
    work ();
#pragma omp parallel sections num_threads(2)
  {
    work ();
#pragma omp section
    work ();
  }
#pragma omp teams distribute parallel for num_teams(2)
  for (int i = 0; i < n; i++)
    work ();
}

static void
nest (void)
{
  omp_set_max_active_levels (2);
#pragma omp parallel num_threads(2)
  spread ();
}

/* These tasks may run once it has returned.  The array makes GCC write a
   function to copy their data.  */
static void
spawn (int n)
{
  char marks[n];

  marks[0] = 1;
  for (int i = 0; i < n; i++)
    {
#pragma omp task
      work ();
#pragma omp task firstprivate(marks)
      if (marks[0])
        work ();
    }
#pragma omp taskloop nogroup grainsize(2)
  for (int i = 0; i < n; i++)
    work ();
}

static void
after (void)
{
}

static void
tasks (void)
{
#pragma omp parallel num_threads(3)
  {
#pragma omp single
    spawn (20);
    after ();
  }
}

int
main (void)
{
  omp_set_dynamic (0);
  spread ();
  plain ();
  loops (100);
  nest ();
  tasks ();
  after ();
  return 0;
}

/* { dg-report }
   === functions ===
   1: main @ main
   1: spread @ main;spread
   3: work @ main;spread;work
   2: work @ main;work
   1: loops @ main;loops
   202: work @ main;loops;work
   1: nest @ main;nest
   2: spread @ main;nest;spread
   6: work @ main;nest;spread;work
   1: tasks @ main;tasks
   1: spawn @ main;tasks;spawn
   60: work @ main;tasks;spawn;work
   3: after @ main;tasks;after
   1: after @ main;after  */
