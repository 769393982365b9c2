// Arduino and most IDEs look for headers only here.
#include "../include/dwell.h"
