CPPFLAGS = -MMD
main: main.o square.o
-include main.d square.d
