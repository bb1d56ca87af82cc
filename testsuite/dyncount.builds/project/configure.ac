AC_INIT([squares], [1])
AM_INIT_AUTOMAKE([foreign])
AC_CONFIG_HEADERS([config.h])
AC_PROG_CC
LT_INIT
AC_CHECK_FUNCS([malloc memcpy no_such_function dlopen])
AC_CHECK_HEADERS([unistd.h no-such-header.h])
AC_CHECK_SIZEOF([long])
AC_C_BIGENDIAN
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
