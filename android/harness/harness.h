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

typedef struct {
  // Only a working speaker can be opened. An open stream is told of an unplugged one, but not of a jammed one.
  _Atomic enum { UNPLUGGED, WORKING, JAMMED } state;
  // How many streams are open, and how many have been asked for.
  atomic_int streams, tries;
  // How often another speaker has taken its place, which loses the stream, and how often it has run dry.
  atomic_int swaps, underruns;
  // Of the latest stream: the bursts in its buffer, those it has played, and the silence since the last was lost.
  atomic_int bursts_buffered, bursts_played;
  _Atomic double gap_seconds;
  // The loudest sample since the harness last asked.
  _Atomic float peak;
} Speaker;

// activity.c
extern Speaker speaker;
// The version of Android that is being played.
extern atomic_int api_level;
// What the game's thread reads as CLOCK_REALTIME. The time zone is the `TZ` of the environment.
extern atomic_long wall_seconds;
extern atomic_bool refuses_shaders;
// How often a driver would have copied a whole texture, to patch it while it was being drawn from.
extern atomic_int texture_copies;
// The time by a clock that the harness does not move.
double real_seconds(void);
_Noreturn void fail(const char *cause, const char *detail);

// arrays.c
typedef struct Array Array;
// How many have been made and not deleted.
extern atomic_int live_arrays;
Array *new_array(void *env, int length);
void delete_array(void *env, Array *array);
int array_length(void *env, Array *array);
void get_bytes(void *env, Array *array, int start, int length, char *to);
void set_bytes(void *env, Array *array, int start, int length, char *from);
Array *read_array(const char *path);
void write_file(const char *path, Array *array);
// Writes the file whose name is in the first array.
void write_array(Array *name, Array *array);

// java.c
// How much of a file the game last asked for.
extern atomic_int most_bytes;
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
// How many frames have ended, and how often the game has slept between two.
extern atomic_int frames, naps;
// Whether a nap lasts until the game is woken. Otherwise it takes no time.
extern atomic_bool sleeps_deeply;
void end_frame(void);
void hold_game(void);
void release_game(void);
void release_game_after(int millis);
void run_one_frame(void);
