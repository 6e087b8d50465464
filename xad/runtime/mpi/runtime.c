// What the derivatives of MPI calls do at run time. rules/mpi writes the calls to it.

#include "collectives.h"
#include "counted.h"
#include "messages.h"
#include "replay.h"
