// Calls that are newer than API 23, the oldest library that the app compiles against.
package org.sundownroundup.game;

import android.app.Activity;
import android.graphics.Rect;
import android.media.AudioManager;
import android.os.Build;
import android.os.Handler;
import android.util.Log;
import android.view.Surface;
import android.view.View;
import android.view.WindowInsets;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executor;

/** They go by reflection, so no compiler checks these names. A wrong one shows in the log. */
final class NewerApis {
    private static final String LOG_TAG = "roundup";
    /** OnBackInvokedDispatcher.PRIORITY_DEFAULT. */
    private static final int PRIORITY_DEFAULT = 0;
    /** Surface.FRAME_RATE_COMPATIBILITY_DEFAULT: the game suits whatever rate it is given. */
    private static final int FRAME_RATE_COMPATIBILITY_DEFAULT = 0;
    private static final String MODE_LISTENER = "android.media.AudioManager$OnModeChangedListener";

    private NewerApis() {}

    /** The pixels that a notch takes from one side. The getter is one of DisplayCutout's. */
    static int cutout(WindowInsets insets, String getter) {
        if (Build.VERSION.SDK_INT < 28) {
            return 0;
        }
        try {
            Object cutout = WindowInsets.class.getMethod("getDisplayCutout").invoke(insets);
            return cutout == null ? 0 : (Integer) cutout.getClass().getMethod(getter).invoke(cutout);
        } catch (ReflectiveOperationException fault) {
            Log.w(LOG_TAG, "a notch may cover the buttons", fault);
            return 0;
        }
    }

    /** Returns the tags of the phone's languages, between commas. LocaleList came in API 24, so every phone has it. */
    static String languages() {
        try {
            Class<?> type = Class.forName("android.os.LocaleList");
            return (String) type.getMethod("toLanguageTags").invoke(type.getMethod("getDefault").invoke(null));
        } catch (ReflectiveOperationException fault) {
            Log.w(LOG_TAG, "only the first language is known", fault);
            return Locale.getDefault().toLanguageTag();
        }
    }

    /** Android 16 does not call onBackPressed in an app that targets it. */
    static void listenForBack(Activity activity, Runnable onBack) {
        if (Build.VERSION.SDK_INT < 33) {
            return;
        }
        try {
            Class<?> type = Class.forName("android.window.OnBackInvokedCallback");
            Object callback = Callback.implement(type, "onBackInvoked", onBack);
            Object dispatcher = Activity.class.getMethod("getOnBackInvokedDispatcher").invoke(activity);
            Class.forName("android.window.OnBackInvokedDispatcher")
                    .getMethod("registerOnBackInvokedCallback", int.class, type)
                    .invoke(dispatcher, PRIORITY_DEFAULT, callback);
        } catch (ReflectiveOperationException fault) {
            Log.w(LOG_TAG, "Back will leave the game", fault);
        }
    }

    /** The areas are in the view's own pixels, and replace any from before. */
    static void excludeFromSystemGestures(View view, List<Rect> areas) {
        if (Build.VERSION.SDK_INT < 29) {
            return;
        }
        try {
            View.class.getMethod("setSystemGestureExclusionRects", List.class).invoke(view, areas);
        } catch (ReflectiveOperationException fault) {
            Log.w(LOG_TAG, "a rope from the side may be taken for Back", fault);
        }
    }

    static void setFrameRate(Surface surface, float hertz) {
        if (Build.VERSION.SDK_INT < 30) {
            return;
        }
        try {
            Surface.class.getMethod("setFrameRate", float.class, int.class)
                    .invoke(surface, hertz, FRAME_RATE_COMPATIBILITY_DEFAULT);
        } catch (ReflectiveOperationException fault) {
            Log.w(LOG_TAG, "the display keeps its rate", fault);
        }
    }

    /** Posts onChange at each change of the audio mode. Returns the listener, or null if there can be none. */
    static Object listenForAudioMode(AudioManager audio, final Handler handler, Runnable onChange) {
        if (Build.VERSION.SDK_INT < 31) {
            return null;
        }
        Executor poster = new Executor() {
            @Override public void execute(Runnable task) {
                handler.post(task);
            }
        };
        try {
            Class<?> type = Class.forName(MODE_LISTENER);
            Object listener = Callback.implement(type, "onModeChanged", onChange);
            AudioManager.class.getMethod("addOnModeChangedListener", Executor.class, type)
                    .invoke(audio, poster, listener);
            return listener;
        } catch (ReflectiveOperationException fault) {
            Log.w(LOG_TAG, "a call will be noticed a little late", fault);
            return null;
        }
    }

    static void stopListeningForAudioMode(AudioManager audio, Object listener) {
        try {
            AudioManager.class.getMethod("removeOnModeChangedListener", Class.forName(MODE_LISTENER))
                    .invoke(audio, listener);
        } catch (ReflectiveOperationException fault) {
            Log.w(LOG_TAG, "calls will wake the app in the background", fault);
        }
    }
}
