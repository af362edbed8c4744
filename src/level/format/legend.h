#include "level/format/read.h"
