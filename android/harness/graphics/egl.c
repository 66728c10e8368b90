// Android's libEGL, on top of Mesa's. A window becomes an off-screen buffer, and a surface that
// the Activity has lost can be neither opened nor pictured.
#include "../harness.h"
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EGL_SURFACE_TYPE = 0x3033, EGL_PBUFFER_BIT = 1, EGL_HEIGHT = 0x3056, EGL_WIDTH = 0x3057, EGL_NONE = 0x3038 };
enum { GL_RGBA = 0x1908, GL_UNSIGNED_BYTE = 0x1401, MOST_ATTRIBUTES = 64 };

#define MESA(name) ((typeof(name) *)dlsym(dlopen("libEGL.so.1", RTLD_NOW), #name))
void *eglCreatePbufferSurface(void *display, void *config, const int *attributes);

static Surface *current;
static void (*mesa_clear)(int buffers);
static void (*mesa_draw)(int mode, int count, int type, const void *indices, int instances);

// Rasterising under qemu takes seconds a frame, so only a frame that will be looked at gets it.
static void clear(int buffers) {
  if (picture_path) mesa_clear(buffers);
}
static void draw(int mode, int count, int type, const void *indices, int instances) {
  if (picture_path) mesa_draw(mode, count, type, indices, instances);
}

void *eglGetProcAddress(const char *name) {
  void *function = MESA(eglGetProcAddress)(name);
  if (!strcmp(name, "glClear")) return mesa_clear = function, clear;
  if (!strcmp(name, "glDrawElementsInstanced")) return mesa_draw = function, draw;
  return function;
}

int eglChooseConfig(void *display, const int *wanted, void *configs, int room, int *count) {
  int list[MOST_ATTRIBUTES + 1], end = 0;
  for (; end < MOST_ATTRIBUTES && wanted[end] != EGL_NONE; end += 2) {
    list[end] = wanted[end];
    list[end + 1] = wanted[end] == EGL_SURFACE_TYPE ? EGL_PBUFFER_BIT : wanted[end + 1];
  }
  list[end] = EGL_NONE;
  return MESA(eglChooseConfig)(display, list, configs, room, count);
}

void *eglCreateWindowSurface(void *display, void *config, Surface *window, const int *attributes) {
  is_game_thread = true;
  if (!window->is_alive) return NULL;
  current = window;
  int size[] = {EGL_WIDTH, window->width, EGL_HEIGHT, window->height, EGL_NONE};
  return MESA(eglCreatePbufferSurface)(display, config, size);
}

// The rows run from the bottom up, as GL gives them.
static void write_picture(const char *path) {
  if (!current->is_alive) fail("the game is drawing on a surface that it has lost", path);
  size_t bytes = (size_t)current->width * current->height * 4;
  void *pixels = malloc(bytes);
  void (*read_pixels)(int, int, int, int, int, int, void *) = eglGetProcAddress("glReadPixels");
  read_pixels(0, 0, current->width, current->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  FILE *file = fopen(path, "wb");
  if (!file || fwrite(pixels, 1, bytes, file) != bytes || fclose(file)) fail("cannot write", path);
  free(pixels);
}

int eglSwapBuffers(void *display, void *surface) {
  if (picture_path) write_picture(picture_path);
  end_frame();
  return current->is_alive;
}
