#include "level/generate/generate.h"
#define extras_add level_generate_extras
