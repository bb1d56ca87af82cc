/* What the programs of within.exp call in travel.c.  */

enum
{
  FUNCTION_COUNT = 8
};

/* RUNNING has a bit for each function that is running.  A call with no FUEL
   left returns at once.  */
typedef void step (unsigned running, int fuel, int unused);

void start_tallies (void);

/* Add one to the tally of each function that is RUNNING.  */
void tick (unsigned running);

void print_tallies (void);

void call_back (step *function, unsigned running, int fuel);

/* Switch to a new fibre, if there is room for one.  */
void in_fibre (step *function, unsigned running, int fuel);

/* Switch to another fibre of the thread, if it has one.  */
void yield (void);

void in_thread (step *function, int fuel);

/* Fork.  The parent waits until the child has called end_child.  */
int is_child (void);
void end_child (void) __attribute__ ((noreturn));
