// What the parts of the harness share. The harness stands in for Android, so that the APK's own
// library can run under qemu: the files here are its program, system/ is its libraries, and
// graphics/ is its libEGL. `cargo xtask check-phones` builds it and drives it.
#pragma once
#include <stdatomic.h>
#include <stdbool.h>

// Serves as both the Java Surface and the ANativeWindow.
typedef struct {
  atomic_bool is_alive;
  int width, height;
} Surface;

// activity.c
_Noreturn void fail(const char *cause, const char *detail);

// java.c
extern void *java_env, *java_vm, *java_activity;
void start_java(char **activity_methods);
bool activity_declares(const char *method);
int activity_calls(const char *method);

// frames.c
extern _Thread_local bool is_game_thread;
// What the game's thread reads as CLOCK_MONOTONIC. It moves only when told to, so every run is the same.
extern atomic_long game_millis;
// Added to this thread's CLOCK_MONOTONIC, and so to any wait that it begins.
extern _Thread_local int patience_seconds;
// Where the next frame is to be written as raw RGBA, or NULL. Other frames are not rasterised.
extern const char *_Atomic picture_path;
void end_frame(void);
void hold_game(void);
void release_game(void);
void run_one_frame(void);
