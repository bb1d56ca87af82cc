/* Rank N of an MPI job does 1,000 * (N + 1) units of work.  */

#include <mpi.h>

static __attribute__ ((count)) void
work (void)
{
}

int
main (int argc, char **argv)
{
  int rank;

  MPI_Init (&argc, &argv);
  MPI_Comm_rank (MPI_COMM_WORLD, &rank);
  for (int i = 0; i < 1000 * (rank + 1); i++)
    work ();
  return MPI_Finalize ();
}
