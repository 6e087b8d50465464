// FLAGS: -lopenblas
#define MARKER xad_checkpoint(3)
#include "time_loops.cpp"
