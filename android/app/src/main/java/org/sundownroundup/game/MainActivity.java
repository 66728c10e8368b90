// The game's one Activity. It only reports: src/platform/phone/android makes the decisions.
package org.sundownroundup.game;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.content.res.Configuration;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import android.os.Process;
import android.view.HapticFeedbackConstants;
import android.view.Surface;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.View;
import android.view.WindowInsets;
import java.nio.charset.StandardCharsets;

/**
 * miniquad's fullscreen, keyboard and clipboard functions call methods that this class does not
 * have. There are no lambdas here, because the oldest library that it compiles against has none.
 */
@SuppressWarnings("deprecation")
public class MainActivity extends Activity implements SurfaceHolder.Callback, View.OnApplyWindowInsetsListener {
    static {
        System.loadLibrary("sundown_roundup");
    }

    private native boolean nativeCreate(String saveDir, String exportsDir, String reportsDir, String model);
    private native void nativeScreen(float density, int top, int right, int bottom, int left);
    private native void nativeLanguages(String tags);
    private native void nativeState(boolean resumed, Surface surface, int width, int height);
    native void nativeTouch(int finger, int phase, float x, float y, float pressure, float size, int tool, long nanos);
    private native void nativeFocusLost();
    private native void nativeBack();
    private native void nativeCall(boolean isOn);
    /** The answer is the cause of a failure, the name of a file that was given, or the start of one that was taken. */
    native void nativePicked(boolean isGiving, boolean hasWorked, byte[] answer);

    private SurfaceView view;
    private PlayMode playMode;
    private CallWatcher calls;
    private FilePicker picker;
    private ClipboardManager clipboard;
    private boolean resumed;
    /** Null while there is none. */
    private Surface surface;
    /** These are all in pixels. */
    private int width, height, top, right, bottom, left;

    @Override protected void onCreate(Bundle state) {
        super.onCreate(state);
        if (!nativeCreate(Folders.saves(this).getAbsolutePath(), Folders.exports(this).getAbsolutePath(),
                Folders.reports(this).getAbsolutePath(), model())) {
            Process.killProcess(Process.myPid());
        }
        reportScreen();
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        view = new SurfaceView(this);
        view.getHolder().addCallback(this);
        view.setOnTouchListener(new Touches(this));
        view.setOnApplyWindowInsetsListener(this);
        playMode = new PlayMode(view);
        view.addOnLayoutChangeListener(playMode);
        setContentView(view);
        hideSystemBars();
        NewerApis.listenForBack(this, new Runnable() {
            @Override public void run() {
                nativeBack();
            }
        });
        calls = new CallWatcher(this, new CallWatcher.Listener() {
            @Override public void callChanged(boolean isOn) {
                nativeCall(isOn);
            }
        });
        picker = new FilePicker(this);
        // Before Android 9 this can be had only on a thread with a looper, which the game's is not.
        clipboard = (ClipboardManager) getSystemService(CLIPBOARD_SERVICE);
    }

    /** Such as "Google Pixel 8, Android 14". Some makers begin a model's name with their own. */
    private static String model() {
        boolean namesMaker = Build.MODEL.regionMatches(true, 0, Build.MANUFACTURER, 0, Build.MANUFACTURER.length());
        return (namesMaker ? "" : Build.MANUFACTURER + " ") + Build.MODEL + ", Android " + Build.VERSION.RELEASE;
    }

    @Override protected void onResume() {
        super.onResume();
        nativeLanguages(NewerApis.languages());
        calls.start(); // This comes before the state, so that the game wakes in silence during a call.
        resumed = true;
        reportState();
    }

    @Override protected void onPause() {
        resumed = false;
        reportState(); // This waits for the game to save.
        calls.stop();
        super.onPause();
    }

    @Override protected void onDestroy() {
        super.onDestroy();
        Process.killProcess(Process.myPid()); // macroquad cannot start twice in one process.
    }

    @Override protected void onActivityResult(int request, int result, Intent data) {
        picker.ended(request, result, data);
    }

    @Override public void surfaceCreated(SurfaceHolder holder) {} // surfaceChanged always follows.

    @Override public void surfaceChanged(SurfaceHolder holder, int format, int newWidth, int newHeight) {
        surface = holder.getSurface();
        width = newWidth;
        height = newHeight;
        playMode.setSurface(surface);
        reportState();
    }

    @Override public void surfaceDestroyed(SurfaceHolder holder) {
        surface = null;
        playMode.setSurface(null);
        reportState();
    }

    private void reportState() {
        nativeState(resumed, surface, width, height);
    }

    @Override public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        reportScreen();
    }

    @Override public WindowInsets onApplyWindowInsets(View target, WindowInsets insets) {
        top = Math.max(insets.getSystemWindowInsetTop(), NewerApis.cutout(insets, "getSafeInsetTop"));
        right = Math.max(insets.getSystemWindowInsetRight(), NewerApis.cutout(insets, "getSafeInsetRight"));
        bottom = Math.max(insets.getSystemWindowInsetBottom(), NewerApis.cutout(insets, "getSafeInsetBottom"));
        left = Math.max(insets.getSystemWindowInsetLeft(), NewerApis.cutout(insets, "getSafeInsetLeft"));
        reportScreen();
        return insets;
    }

    private void reportScreen() {
        nativeScreen(getResources().getDisplayMetrics().density, top, right, bottom, left);
    }

    @Override public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (focused) {
            hideSystemBars();
            picker.focusGained();
        } else {
            nativeFocusLost();
        }
    }

    /** Sticky, so that a swipe from an edge shows the bars for a moment and moves nothing. */
    private void hideSystemBars() {
        getWindow().getDecorView().setSystemUiVisibility(View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                | View.SYSTEM_UI_FLAG_FULLSCREEN | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
                | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
    }

    /** Back comes this way up to Android 15. */
    @Override public void onBackPressed() {
        nativeBack();
    }

    /** The game calls this by name, from its own thread. */
    public void hapticTick() {
        runOnUiThread(new Runnable() {
            @Override public void run() {
                view.performHapticFeedback(HapticFeedbackConstants.VIRTUAL_KEY);
            }
        });
    }

    /** The game calls this by name, from its own thread. */
    public void leave() {
        runOnUiThread(new Runnable() {
            @Override public void run() {
                moveTaskToBack(true);
            }
        });
    }

    /** The game calls this by name, from its own thread. */
    public void playBegan() {
        setPlaying(true);
    }

    /** The game calls this by name, from its own thread. */
    public void playEnded() {
        setPlaying(false);
    }

    /** The game calls this by name, from its own thread. The name is in UTF-8, which JNI's own strings are not. */
    public void giveFile(byte[] name, byte[] bytes) {
        pick(Errand.give(new String(name, StandardCharsets.UTF_8), bytes));
    }

    /** The game calls this by name, from its own thread. */
    public void askForFile(int mostBytes) {
        pick(Errand.ask(mostBytes));
    }

    /** The game calls this by name, from its own thread. The text is in UTF-8. It returns whether that was copied. */
    public boolean copyText(byte[] text) {
        try {
            clipboard.setPrimaryClip(ClipData.newPlainText(null, new String(text, StandardCharsets.UTF_8)));
            return true;
        } catch (RuntimeException refusal) {
            return false;
        }
    }

    private void pick(final Errand errand) {
        runOnUiThread(new Runnable() {
            @Override public void run() {
                picker.begin(errand);
            }
        });
    }

    private void setPlaying(final boolean isPlaying) {
        runOnUiThread(new Runnable() {
            @Override public void run() {
                playMode.setPlaying(isPlaying);
            }
        });
    }
}
