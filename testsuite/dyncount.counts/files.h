/* Copies of this in several files are one row.  */
__attribute__ ((count)) static inline void
in_header (void)
{
}
