// A sprite without the margin that holds its shadow: a third fewer pixels.
#define CROP 0.81
#include lit.vert
