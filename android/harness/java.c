// As much of a Java VM as the game uses. Strings are C strings, and a method's id is its name and descriptor.
#define _GNU_SOURCE
#include "harness.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Places in JNI's two tables of functions.
enum {
  NEW_GLOBAL_REF = 21, DELETE_LOCAL_REF = 23, GET_OBJECT_CLASS = 31, GET_METHOD_ID = 33, CALL_BOOLEAN_METHOD = 37,
  CALL_VOID_METHOD = 61, GET_STRING_UTF_CHARS = 169, RELEASE_STRING_UTF_CHARS = 170, GET_ARRAY_LENGTH = 171,
  NEW_BYTE_ARRAY = 176, GET_BYTE_ARRAY_REGION = 200, SET_BYTE_ARRAY_REGION = 208, ENV_FUNCTIONS = 240,
};
enum { ATTACH_CURRENT_THREAD = 4, VM_FUNCTIONS = 8 };
enum { MOST_METHODS = 256 };

static void *env_table[ENV_FUNCTIONS], *vm_table[VM_FUNCTIONS], *env = env_table, *vm = vm_table;
void *java_env = &env, *java_vm = &vm, *java_activity = "MainActivity";
atomic_int most_bytes;

// MainActivity's methods as the APK has them, such as "leave()V", and how often each has been called.
static char **methods;
static atomic_int calls[MOST_METHODS];

static int find(const char *method) {
  for (int i = 0; i < MOST_METHODS && methods[i]; i++) {
    if (!strcmp(methods[i], method)) return i;
  }
  return -1;
}

static atomic_int *calls_of(const char *method) {
  if (!activity_declares(method)) fail("the APK's MainActivity has no method", method);
  return &calls[find(method)];
}

bool activity_declares(const char *method) { return find(method) >= 0; }
int activity_calls(const char *method) { return *calls_of(method); }

static void unknown(void) { fail("the game has called a function of JNI", "java.c has no stand-in for it"); }
static void *itself(void *env, void *object) { return object; }
static int get_env(void *vm, void **out) { *out = java_env; return 0; }

static char *method_id(void *env, void *class, const char *name, const char *descriptor) {
  char *id;
  return asprintf(&id, "%s%s", name, descriptor) >= 0 && activity_declares(id) ? id : NULL;
}

static void call_void(void *env, void *object, const char *method, ...) {
  if (object != java_activity) return;
  ++*calls_of(method);
  va_list arguments;
  va_start(arguments, method);
  if (!strcmp(method, "giveFile([B[B)V")) {
    Array *name = va_arg(arguments, Array *);
    write_array(name, va_arg(arguments, Array *));
  } else if (!strcmp(method, "askForFile(I)V")) {
    most_bytes = va_arg(arguments, int);
  }
  va_end(arguments);
}

// The clipboard is a file.
static bool call_boolean(void *env, void *object, const char *method, ...) {
  if (strcmp(method, "copyText([B)Z")) fail("java.c has no stand-in for", method);
  ++*calls_of(method);
  va_list arguments;
  va_start(arguments, method);
  write_file("clipboard.txt", va_arg(arguments, Array *));
  va_end(arguments);
  return true;
}

void start_java(char **activity_methods) {
  methods = activity_methods;
  for (int i = 0; i < ENV_FUNCTIONS; i++) env_table[i] = unknown;
  for (int i = 0; i < VM_FUNCTIONS; i++) vm_table[i] = unknown;
  env_table[NEW_GLOBAL_REF] = env_table[GET_OBJECT_CLASS] = itself;
  env_table[GET_STRING_UTF_CHARS] = env_table[RELEASE_STRING_UTF_CHARS] = itself;
  env_table[GET_METHOD_ID] = method_id;
  env_table[CALL_BOOLEAN_METHOD] = call_boolean;
  env_table[CALL_VOID_METHOD] = call_void;
  env_table[NEW_BYTE_ARRAY] = new_array;
  env_table[DELETE_LOCAL_REF] = delete_array;
  env_table[GET_ARRAY_LENGTH] = array_length;
  env_table[GET_BYTE_ARRAY_REGION] = get_bytes;
  env_table[SET_BYTE_ARRAY_REGION] = set_bytes;
  vm_table[ATTACH_CURRENT_THREAD] = get_env;
}
