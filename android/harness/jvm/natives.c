// Stands in for the game's library on a JVM. Each native method of MainActivity goes to its namesake in Game.java.
#include <jni.h>
#include <stdarg.h>

// Java refuses to load the library if MainActivity's own descriptors differ from these.
#define CREATE "(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)Z"
#define SCREEN "(FIIII)V"
#define STATE "(ZLandroid/view/Surface;II)V"
#define TOUCH "(IIFFFFIJ)V"
#define LANGUAGES "(Ljava/lang/String;)V"
#define CALL "(Z)V"
#define PICKED "(ZZ[B)V"
#define NOTHING "()V"

static jclass game;

static void record(JNIEnv *env, const char *name, const char *descriptor, ...) {
  jmethodID method = (*env)->GetStaticMethodID(env, game, name, descriptor);
  if (!method) return;
  va_list arguments;
  va_start(arguments, descriptor);
  (*env)->CallStaticVoidMethodV(env, game, method, arguments);
  va_end(arguments);
}

static jboolean create(JNIEnv *env, jobject this, jstring saves, jstring exports, jstring reports, jstring model) {
  jmethodID method = (*env)->GetStaticMethodID(env, game, "nativeCreate", CREATE);
  return method && (*env)->CallStaticBooleanMethod(env, game, method, saves, exports, reports, model);
}

static void screen(JNIEnv *env, jobject this, jfloat density, jint top, jint right, jint bottom, jint left) {
  record(env, "nativeScreen", SCREEN, density, top, right, bottom, left);
}

static void state(JNIEnv *env, jobject this, jboolean resumed, jobject surface, jint width, jint height) {
  record(env, "nativeState", STATE, resumed, surface, width, height);
}

static void touch(JNIEnv *env, jobject this, jint finger, jint phase, jfloat x, jfloat y, jfloat pressure, jfloat size,
                  jint tool, jlong nanos) {
  record(env, "nativeTouch", TOUCH, finger, phase, x, y, pressure, size, tool, nanos);
}

static void picked(JNIEnv *env, jobject this, jboolean is_giving, jboolean has_worked, jbyteArray answer) {
  record(env, "nativePicked", PICKED, is_giving, has_worked, answer);
}

static void languages(JNIEnv *env, jobject this, jstring tags) { record(env, "nativeLanguages", LANGUAGES, tags); }
static void call(JNIEnv *env, jobject this, jboolean is_on) { record(env, "nativeCall", CALL, is_on); }
static void focus_lost(JNIEnv *env, jobject this) { record(env, "nativeFocusLost", NOTHING); }
static void back(JNIEnv *env, jobject this) { record(env, "nativeBack", NOTHING); }

JNIEXPORT jint JNI_OnLoad(JavaVM *vm, void *unused) {
  static const JNINativeMethod methods[] = {
      {"nativeCreate", CREATE, create}, {"nativeScreen", SCREEN, screen}, {"nativeState", STATE, state},
      {"nativeTouch", TOUCH, touch}, {"nativeCall", CALL, call}, {"nativeFocusLost", NOTHING, focus_lost},
      {"nativeBack", NOTHING, back}, {"nativePicked", PICKED, picked}, {"nativeLanguages", LANGUAGES, languages},
  };
  JNIEnv *env;
  if ((*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_1_6) != JNI_OK) return JNI_ERR;
  jclass recorder = (*env)->FindClass(env, "phone/Game");
  if (!recorder) return JNI_ERR;
  game = (*env)->NewGlobalRef(env, recorder);
  jclass activity = (*env)->FindClass(env, "org/sundownroundup/game/MainActivity");
  if (!activity || (*env)->RegisterNatives(env, activity, methods, sizeof methods / sizeof *methods)) return JNI_ERR;
  return JNI_VERSION_1_6;
}
