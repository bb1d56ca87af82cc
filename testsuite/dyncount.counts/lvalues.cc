/* In C++ an assignment or an increment names its target again.  */

[[gnu::count]] int assigned, stepped, mixed;

int
main ()
{
  (assigned = 1) = 2;
  ++ ++stepped;
  (mixed = 1)++;
}

/* { dg-report }
   === reads ===
   0: assigned
   2: stepped
   1: mixed
   === writes ===
   2: assigned
   2: stepped
   2: mixed  */
