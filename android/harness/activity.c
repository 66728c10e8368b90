// Plays the part of MainActivity. It does one order from each line of its input, and answers each with a number.
// Usage: activity LIBRARY METHOD..., where the methods are those of the APK's MainActivity.
#define _GNU_SOURCE
#include "harness.h"
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

// Far longer than any order takes under qemu on a busy machine.
enum { LONGEST_ORDER_SECONDS = 180 };

Speaker speaker;
// The oldest version that has sound has the most ways to crash.
atomic_int api_level = 27;
// This is noon on the date of a script that names none.
atomic_long wall_seconds = 1800014400;
atomic_bool refuses_shaders;
atomic_int texture_copies;

static void *library;
static bool is_resumed;
static Surface *surface;

_Noreturn void fail(const char *cause, const char *detail) {
  fprintf(stderr, "harness: %s: %s\n", cause, detail);
  _exit(1);
}

static void time_out(int signal) { fail("the game has hung", "an order was never finished"); }

// The descriptor is how it is about to be called, and must be how the Java declares it.
static void *find_native(const char *name, const char *descriptor) {
  char text[256];
  snprintf(text, sizeof text, "%s%s", name, descriptor);
  if (!activity_declares(text)) fail("the APK's MainActivity has no method", text);
  snprintf(text, sizeof text, "Java_org_sundownroundup_game_MainActivity_%s", name);
  void *function = dlsym(library, text);
  if (!function) fail("the library has no function", text);
  return function;
}
#define NATIVE(result, name, descriptor, ...) \
  ((result (*)(void *, void *, ##__VA_ARGS__))find_native(name, descriptor))

static double seconds(clockid_t clock) {
  struct timespec time;
  clock_gettime(clock, &time);
  return time.tv_sec + time.tv_nsec / 1e9;
}

double real_seconds(void) { return seconds(CLOCK_MONOTONIC); }

// Returns the seconds for which the UI thread was kept waiting.
static double report_state(void) {
  double start = real_seconds();
  NATIVE(void, "nativeState", "(ZLandroid/view/Surface;II)V", bool, Surface *, int, int)
  (java_env, java_activity, is_resumed, surface, surface ? surface->width : 0, surface ? surface->height : 0);
  return real_seconds() - start;
}

// A surface is never freed, because the game may still be holding it.
static double make_surface(int width, int height) {
  surface = malloc(sizeof *surface);
  *surface = (Surface){true, width, height};
  return report_state();
}

static double lose_surface(void) {
  Surface *lost = surface;
  surface = NULL;
  double waited = report_state();
  lost->is_alive = false;
  return waited;
}

// Of one core, by all the process's threads.
static double cpu_percent(int span_seconds) {
  double start = seconds(CLOCK_PROCESS_CPUTIME_ID);
  sleep(span_seconds);
  return (seconds(CLOCK_PROCESS_CPUTIME_ID) - start) * 100 / span_seconds;
}

static double obey_as_speaker(const char *order) {
  char word[256];
  if (sscanf(order, "speaker %255s", word) == 1) {
    return speaker.state = !strcmp(word, "working") ? WORKING : !strcmp(word, "jammed") ? JAMMED : UNPLUGGED;
  }
  if (!strcmp(order, "swap-speaker")) return ++speaker.swaps;
  if (!strcmp(order, "underrun")) return ++speaker.underruns;
  if (!strcmp(order, "streams")) return speaker.streams;
  if (!strcmp(order, "tries")) return speaker.tries;
  if (!strcmp(order, "bursts-buffered")) return speaker.bursts_buffered;
  if (!strcmp(order, "bursts-played")) return speaker.bursts_played;
  if (!strcmp(order, "gap")) return speaker.gap_seconds;
  if (!strcmp(order, "peak")) return atomic_exchange(&speaker.peak, 0);
  fail("there is no such order", order);
}

static double obey(const char *order) {
  char word[256], exports[256], reports[256], model[256];
  int a, b, c, d;
  float x, y, pressure, size;
  long millis, nanos;
  if (sscanf(order, "create %255s %255s %255s %255[^\n]", word, exports, reports, model) == 4) {
    return NATIVE(bool, "nativeCreate", "(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)Z",
                  char *, char *, char *, char *)(java_env, java_activity, word, exports, reports, model);
  } else if (sscanf(order, "languages %255s", word) == 1) {
    NATIVE(void, "nativeLanguages", "(Ljava/lang/String;)V", char *)(java_env, java_activity, word);
  } else if (sscanf(order, "api %d", &a) == 1) {
    api_level = a;
  } else if (!strcmp(order, "refuse-shaders")) {
    refuses_shaders = true;
  } else if (!strcmp(order, "texture-copies")) {
    return texture_copies;
  } else if (sscanf(order, "phone-call %d", &a) == 1) {
    NATIVE(void, "nativeCall", "(Z)V", bool)(java_env, java_activity, a);
  } else if (sscanf(order, "screen %f %d %d %d %d", &x, &a, &b, &c, &d) == 5) {
    NATIVE(void, "nativeScreen", "(FIIII)V", float, int, int, int, int)(java_env, java_activity, x, a, b, c, d);
  } else if (sscanf(order, "touch %d %d %f %f %f %f %d %ld", &a, &b, &x, &y, &pressure, &size, &c, &nanos) == 8) {
    NATIVE(void, "nativeTouch", "(IIFFFFIJ)V", int, int, float, float, float, float, int, long)
    (java_env, java_activity, a, b, x, y, pressure, size, c, nanos);
  } else if (sscanf(order, "picked %d %d %255s", &a, &b, word) == 3) {
    Array *answer = read_array(word);
    NATIVE(void, "nativePicked", "(ZZ[B)V", bool, bool, Array *)(java_env, java_activity, a, b, answer);
    delete_array(java_env, answer);
  } else if (!strcmp(order, "most-bytes")) {
    return most_bytes;
  } else if (!strcmp(order, "arrays")) {
    return live_arrays;
  } else if (!strcmp(order, "back")) {
    NATIVE(void, "nativeBack", "()V")(java_env, java_activity);
  } else if (!strcmp(order, "blur")) {
    NATIVE(void, "nativeFocusLost", "()V")(java_env, java_activity);
  } else if (!strcmp(order, "resume") || !strcmp(order, "pause")) {
    is_resumed = !strcmp(order, "resume");
    return report_state();
  } else if (sscanf(order, "surface %d %d", &a, &b) == 2) {
    return make_surface(a, b);
  } else if (!strcmp(order, "lose-surface")) {
    return lose_surface();
  } else if (sscanf(order, "clock %ld", &millis) == 1) {
    game_millis = millis;
  } else if (sscanf(order, "wall-clock %ld", &millis) == 1) {
    wall_seconds = millis;
  } else if (sscanf(order, "patience %d", &a) == 1) {
    patience_seconds = a;
  } else if (!strcmp(order, "frame")) {
    run_one_frame();
  } else if (!strcmp(order, "hold")) {
    hold_game();
  } else if (!strcmp(order, "release")) {
    release_game();
  } else if (sscanf(order, "release-after %d", &a) == 1) {
    release_game_after(a);
  } else if (sscanf(order, "picture %255s", word) == 1) {
    picture_path = word;
    run_one_frame();
    picture_path = NULL;
  } else if (!strcmp(order, "frames")) {
    return frames;
  } else if (!strcmp(order, "naps")) {
    return naps;
  } else if (sscanf(order, "sleep-deeply %d", &a) == 1) {
    sleeps_deeply = a;
  } else if (sscanf(order, "cpu %d", &a) == 1) {
    return cpu_percent(a);
  } else if (sscanf(order, "calls %255s", word) == 1) {
    return activity_calls(word);
  } else {
    return obey_as_speaker(order);
  }
  return 0;
}

int main(int argc, char **argv) {
  if (argc < 2) fail("usage", "activity LIBRARY METHOD...");
  start_java(argv + 2);
  // Deep binding gives the game the stand-ins in system/ ahead of glibc, which Mesa goes on using.
  library = dlopen(argv[1], RTLD_NOW | RTLD_DEEPBIND);
  if (!library) fail("cannot load the game (is a stand-in missing from system/?)", dlerror());
  ((int (*)(void *, void *))dlsym(library, "JNI_OnLoad"))(java_vm, NULL);

  signal(SIGALRM, time_out);
  for (char order[1024]; fgets(order, sizeof order, stdin); alarm(0)) {
    alarm(LONGEST_ORDER_SECONDS);
    order[strcspn(order, "\n")] = '\0';
    printf("%f\n", obey(order));
    fflush(stdout);
  }
  // The game's thread never ends, so this ends as Android's process does: with no tidying up.
  _exit(0);
}
