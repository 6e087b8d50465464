// The run-time half of checkpointing. engine/tape/write_log.py and engine/budget.py call it.

#include "tape.h"
#include "journal.h"
#include "pool.h"
#include "budget.h"
#include "strips.h"
