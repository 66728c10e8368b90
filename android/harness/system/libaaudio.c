// AAudio, on a speaker that the harness can take away, unplug or jam.
#include "../harness.h"
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum { UNAVAILABLE = -889, DISCONNECTED = -899, FLOAT = 2, STARTED = 4 };
// In frames. A burst is played in a fiftieth of a second.
enum { BURST = 960, MOST_CHANNELS = 2 };

// A builder is a stream that has not been opened.
typedef struct {
  int (*fill)(void *stream, void *user, float *samples, int frames);
  void (*report)(void *stream, void *user, int error);
  void *fill_user, *report_user;
  int channels, format, performance;
  pthread_t thread;
  atomic_bool is_started;
} Stream;

static void play_burst(Stream *stream) {
  float samples[BURST * MOST_CHANNELS];
  stream->fill(stream, stream->fill_user, samples, BURST);
  for (int i = 0; i < BURST * stream->channels; i++) {
    if (!(fabsf(samples[i]) <= 1)) fail("the game's sound is not fit to play", "a sample is past full scale");
    if (fabsf(samples[i]) > speaker.peak) speaker.peak = fabsf(samples[i]);
  }
}

static void *play(void *started) {
  Stream *stream = started;
  for (; stream->is_started; usleep(20000)) {
    if (speaker.state == WORKING) play_burst(stream);
    if (speaker.state == UNPLUGGED) return stream->report(stream, stream->report_user, DISCONNECTED), NULL;
  }
  return NULL;
}

int AAudio_createStreamBuilder(Stream **builder) { return *builder = calloc(1, sizeof(Stream)), 0; }
int AAudioStreamBuilder_delete(Stream *builder) { return free(builder), 0; }
void AAudioStreamBuilder_setChannelCount(Stream *builder, int channels) { builder->channels = channels; }
void AAudioStreamBuilder_setFormat(Stream *builder, int format) { builder->format = format; }
void AAudioStreamBuilder_setPerformanceMode(Stream *builder, int mode) { builder->performance = mode; }

void AAudioStreamBuilder_setDataCallback(Stream *builder, void *fill, void *user) {
  builder->fill = fill;
  builder->fill_user = user;
}

void AAudioStreamBuilder_setErrorCallback(Stream *builder, void *report, void *user) {
  builder->report = report;
  builder->report_user = user;
}

int AAudioStreamBuilder_openStream(Stream *builder, Stream **stream) {
  speaker.tries++;
  if (speaker.state != WORKING) return UNAVAILABLE;
  if (builder->format != FLOAT || builder->channels > MOST_CHANNELS) fail("the speaker takes only", "mono or stereo floats");
  *stream = malloc(sizeof(Stream));
  **stream = *builder;
  speaker.streams++;
  return 0;
}

int AAudioStream_requestStart(Stream *stream) {
  stream->is_started = true;
  return pthread_create(&stream->thread, NULL, play, stream);
}

int AAudioStream_close(Stream *stream) {
  if (atomic_exchange(&stream->is_started, false)) pthread_join(stream->thread, NULL);
  free(stream);
  speaker.streams--;
  return 0;
}

int AAudioStream_waitForStateChange(Stream *stream, int from, int *to, long nanoseconds) { return *to = STARTED, 0; }
int AAudioStream_getPerformanceMode(Stream *stream) { return stream->performance; }
int AAudioStream_getFramesPerBurst(Stream *stream) { return BURST; }
int AAudioStream_getBufferSizeInFrames(Stream *stream) { return 2 * BURST; }
int AAudioStream_getBufferCapacityInFrames(Stream *stream) { return 4 * BURST; }
int AAudioStream_setBufferSizeInFrames(Stream *stream, int frames) { return frames; }
int AAudioStream_getTimestamp(Stream *stream) { return UNAVAILABLE; }
int AAudioStream_getXRunCount(Stream *stream) { return 0; }
long AAudioStream_getFramesWritten(Stream *stream) { return 0; }

// These make no difference here.
void AAudioStreamBuilder_setBufferCapacityInFrames(Stream *builder, int frames) {}
void AAudioStreamBuilder_setDeviceId(Stream *builder, int device) {}
void AAudioStreamBuilder_setDirection(Stream *builder, int direction) {}
void AAudioStreamBuilder_setFramesPerDataCallback(Stream *builder, int frames) {}
void AAudioStreamBuilder_setSampleRate(Stream *builder, int rate) {}
