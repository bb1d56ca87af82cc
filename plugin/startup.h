/* The constructor and the destructor of a unit.  */

#ifndef DYNCOUNT_STARTUP_H
#define DYNCOUNT_STARTUP_H

/* UNIT is the address of its struct unit.  */
void emit_startup (tree unit);

#endif
