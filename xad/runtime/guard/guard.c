// The library that every program which Python loads shares. guard.h says what it is for.

#include "guard.h"
#include "frames.h"
#include "replacements.h"
#include "rebinding.h"
