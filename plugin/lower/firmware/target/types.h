/* Stands in for <stddef.h> and <stdint.h> when the plugin compiles the
   routines, since it then searches for no header.  */

typedef __SIZE_TYPE__ size_t;
typedef __UINT8_TYPE__ uint8_t;
typedef __UINT16_TYPE__ uint16_t;
typedef __UINT32_TYPE__ uint32_t;
typedef __UINT64_TYPE__ uint64_t;
typedef __UINTPTR_TYPE__ uintptr_t;

#define UINT32_C __UINT32_C
#define UINT64_C __UINT64_C
