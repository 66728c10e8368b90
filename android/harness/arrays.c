// Java's arrays of bytes, which are as strict about bounds and references as Android's CheckJNI.
#include "harness.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// An array is never freed, so that the use of a deleted one can be noticed.
struct Array {
  bool is_deleted;
  int length;
  char bytes[];
};

atomic_int live_arrays;

static Array *live(Array *array) {
  if (!array || array->is_deleted) fail("the game has misused JNI", "an array is null or has been deleted");
  return array;
}

static char *region(Array *array, int start, int length) {
  if (start < 0 || length < 0 || length > live(array)->length - start) fail("the game has overrun", "an array");
  return array->bytes + start;
}

// A zero follows the bytes, so that they can be read as a name.
Array *new_array(void *env, int length) {
  Array *array = length < 0 ? NULL : calloc(1, sizeof *array + length + 1);
  if (!array) fail("cannot make", "an array");
  array->length = length;
  live_arrays++;
  return array;
}

void delete_array(void *env, Array *array) {
  if (!array) return;
  live(array)->is_deleted = true;
  live_arrays--;
}

int array_length(void *env, Array *array) { return live(array)->length; }

void get_bytes(void *env, Array *array, int start, int length, char *to) {
  memcpy(to, region(array, start, length), length);
}

void set_bytes(void *env, Array *array, int start, int length, char *from) {
  memcpy(region(array, start, length), from, length);
}

Array *read_array(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file || fseek(file, 0, SEEK_END)) fail("cannot open", path);
  Array *array = new_array(NULL, ftell(file));
  rewind(file);
  if (fread(array->bytes, 1, array->length, file) != array->length || fclose(file)) fail("cannot read", path);
  return array;
}

void write_array(Array *name, Array *array) { write_file(live(name)->bytes, array); }

void write_file(const char *path, Array *array) {
  FILE *file = fopen(path, "wb");
  if (!file || fwrite(array->bytes, 1, live(array)->length, file) != array->length || fclose(file)) {
    fail("cannot write", path);
  }
}
