// Android's windows and its log.
#include "../harness.h"
#include <stdio.h>

void *ANativeWindow_fromSurface(void *env, Surface *surface) { return surface; }
void ANativeWindow_release(Surface *window) {}

int __android_log_write(int priority, const char *tag, const char *text) { return fprintf(stderr, "log: %s\n", text); }
