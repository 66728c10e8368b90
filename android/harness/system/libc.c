// Where Android's C library differs from arm64 glibc, which supplies the rest; and the harness's clock.
#define _GNU_SOURCE
#include "../harness.h"
#include <dlfcn.h>
#include <errno.h>
#include <linux/futex.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define GLIBC(name) ((typeof(name) *)dlsym(dlopen("libc.so.6", RTLD_NOW), #name))

int *__errno(void) { return &errno; }

// Only the version is set.
int __system_property_get(const char *name, char *value) {
  return strcmp(name, "ro.build.version.sdk") ? *value = 0 : sprintf(value, "%d", api_level);
}

// Android numbers these in its own way.
enum { PAGESIZE = 39, PAGE_SIZE = 40, PROCESSORS = 96, PROCESSORS_ONLINE = 97 };
long sysconf(int name) {
  if (name == PAGESIZE || name == PAGE_SIZE) return getpagesize();
  return name == PROCESSORS || name == PROCESSORS_ONLINE ? 2 : -1;
}

// Android's attributes are smaller than glibc's, so glibc must never see them.
int pthread_attr_init(pthread_attr_t *attributes) { return 0; }
int pthread_attr_destroy(pthread_attr_t *attributes) { return 0; }
int pthread_attr_setstacksize(pthread_attr_t *attributes, size_t size) { return 0; }
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *argument) {
  return GLIBC(pthread_create)(thread, NULL, run, argument);
}

// A timed wait on the game's thread is a nap. Its deadline is by the harness's clock, so the kernel must never see it.
long syscall(long number, ...) {
  static typeof(syscall) *_Atomic real;
  if (!real) real = GLIBC(syscall);
  long a[6];
  va_list arguments;
  va_start(arguments, number);
  for (int i = 0; i < 6; i++) a[i] = va_arg(arguments, long);
  va_end(arguments);
  if (is_game_thread && number == SYS_futex && (a[1] & FUTEX_CMD_MASK) == FUTEX_WAIT_BITSET && a[3]) {
    bool is_deep = sleeps_deeply;
    naps++;
    if (!is_deep) return errno = ETIMEDOUT, -1;
    a[3] = 0;
  }
  return real(number, a[0], a[1], a[2], a[3], a[4], a[5]);
}

int clock_gettime(clockid_t clock, struct timespec *time) {
  int outcome = syscall(SYS_clock_gettime, clock, time);
  if (clock == CLOCK_MONOTONIC) {
    long millis = game_millis;
    time->tv_sec += patience_seconds;
    if (is_game_thread) *time = (struct timespec){millis / 1000, millis % 1000 * 1000000};
  } else if (clock == CLOCK_REALTIME && is_game_thread) {
    *time = (struct timespec){wall_seconds, 0};
  }
  return outcome;
}
