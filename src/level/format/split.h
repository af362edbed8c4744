#include "level/format/pack.h"
