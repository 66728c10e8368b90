// A Java VM that agrees to nearly everything. Strings are C strings, and a method's id is its name and descriptor.
#define _GNU_SOURCE
#include "harness.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Places in JNI's two tables of functions.
enum {
  GET_VERSION = 4, EXCEPTION_OCCURRED = 15, PUSH_LOCAL_FRAME = 19, POP_LOCAL_FRAME = 20, NEW_GLOBAL_REF = 21,
  IS_SAME_OBJECT = 24, NEW_LOCAL_REF = 25, GET_OBJECT_CLASS = 31, IS_INSTANCE_OF = 32, GET_METHOD_ID = 33,
  CALL_VOID_METHOD = 61, GET_STRING_UTF_CHARS = 169, GET_JAVA_VM = 219, EXCEPTION_CHECK = 228, ENV_FUNCTIONS = 240,
};
enum { ATTACH_CURRENT_THREAD = 4, DETACH_CURRENT_THREAD = 5, GET_ENV = 6, VM_FUNCTIONS = 8 };
enum { JNI_VERSION_1_6 = 0x10006, MOST_METHODS = 256 };

static void *env_table[ENV_FUNCTIONS], *vm_table[VM_FUNCTIONS], *env = env_table, *vm = vm_table;
void *java_env = &env, *java_vm = &vm, *java_activity = "MainActivity";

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

// Any other object reads as a number, which suits a library that asks for a system property.
static void *an_object(void) { return "2"; }
static long zero(void) { return 0; }
static int one(void) { return 1; }
static int version(void) { return JNI_VERSION_1_6; }
static void *itself(void *env, void *object) { return object; }
static int get_env(void *vm, void **out) { *out = java_env; return 0; }
static int get_vm(void *env, void **out) { *out = java_vm; return 0; }

static char *method_id(void *env, void *class, const char *name, const char *descriptor) {
  char *id;
  return asprintf(&id, "%s%s", name, descriptor) < 0 ? NULL : id;
}

static void call_void(void *env, void *object, const char *method) {
  if (object == java_activity) ++*calls_of(method);
}

void start_java(char **activity_methods) {
  methods = activity_methods;
  for (int i = 0; i < ENV_FUNCTIONS; i++) env_table[i] = an_object;
  env_table[GET_VERSION] = version;
  env_table[EXCEPTION_OCCURRED] = env_table[EXCEPTION_CHECK] = zero;
  env_table[PUSH_LOCAL_FRAME] = env_table[IS_SAME_OBJECT] = zero;
  env_table[POP_LOCAL_FRAME] = env_table[NEW_GLOBAL_REF] = env_table[NEW_LOCAL_REF] = itself;
  env_table[GET_OBJECT_CLASS] = env_table[GET_STRING_UTF_CHARS] = itself;
  env_table[IS_INSTANCE_OF] = one;
  env_table[GET_METHOD_ID] = method_id;
  env_table[CALL_VOID_METHOD] = call_void;
  env_table[GET_JAVA_VM] = get_vm;
  vm_table[ATTACH_CURRENT_THREAD] = vm_table[GET_ENV] = get_env;
  vm_table[DETACH_CURRENT_THREAD] = zero;
}
