// Calls that are newer than API 23, the oldest library that the app compiles against.
package org.sundownroundup.game;

import android.app.Activity;
import android.os.Build;
import android.util.Log;
import android.view.WindowInsets;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/** They go by reflection, so no compiler checks these names. A wrong one shows in the log. */
final class NewerApis {
    private static final String LOG_TAG = "roundup";
    /** OnBackInvokedDispatcher.PRIORITY_DEFAULT. */
    private static final int PRIORITY_DEFAULT = 0;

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

    /** Android 16 does not call onBackPressed in an app that targets it. */
    static void listenForBack(Activity activity, Runnable onBack) {
        if (Build.VERSION.SDK_INT < 33) {
            return;
        }
        try {
            Class<?> type = Class.forName("android.window.OnBackInvokedCallback");
            Object callback =
                    Proxy.newProxyInstance(activity.getClassLoader(), new Class<?>[] {type}, new Back(onBack));
            Object dispatcher = Activity.class.getMethod("getOnBackInvokedDispatcher").invoke(activity);
            Class.forName("android.window.OnBackInvokedDispatcher")
                    .getMethod("registerOnBackInvokedCallback", int.class, type)
                    .invoke(dispatcher, PRIORITY_DEFAULT, callback);
        } catch (ReflectiveOperationException fault) {
            Log.w(LOG_TAG, "Back will leave the game", fault);
        }
    }

    /** The dispatcher keeps its callbacks in a map, so Object's methods must work too. */
    private static final class Back implements InvocationHandler {
        private final Runnable onBack;

        Back(Runnable onBack) {
            this.onBack = onBack;
        }

        @Override public Object invoke(Object self, Method method, Object[] arguments) {
            switch (method.getName()) {
                case "onBackInvoked":
                    onBack.run();
                    return null;
                case "equals":
                    return self == arguments[0];
                case "hashCode":
                    return System.identityHashCode(self);
                case "toString":
                    return "Back";
                default:
                    return null;
            }
        }
    }
}
