/* Handing the link to the body of an OpenMP construct, which another thread
   may run.  The link travels as one more firstprivate variable:

     link = read_link ();
     #pragma omp parallel firstprivate (link)

   To whatever sets links, read_link is a call like any other.  */

#ifndef DYNCOUNT_PLUGIN_LOWER_STACKS_OPENMP_H
#define DYNCOUNT_PLUGIN_LOWER_STACKS_OPENMP_H

/* Do that for each parallel region, task and host teams region in BODY, which
   has just been gimplified.  */
void hand_down_links (gimple_seq body);

/* Return true if STMT is a call to read_link.  No such function exists: once
   the link is set for the call, the link must replace it.  */
bool is_link_read (const gimple *stmt);

/* If the current function is the body of such a construct, return the offset
   of the link in the data that its first parameter points to.  Otherwise
   return -1.  The function must find its node under that link, and yet put the
   thread's own back when it is left.  */
HOST_WIDE_INT inherited_link_offset ();

#endif
