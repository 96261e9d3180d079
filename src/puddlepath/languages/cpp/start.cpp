// Linked ahead of a program that has its own main, so that this runs before any of its code.
#include "crash_handler.h"

static const bool is_catching = (catch_crashes(), true);
