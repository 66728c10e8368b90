// Plays the system's part: it takes the real MainActivity through what a player does, in the order that Android would.
package phone;

import android.app.Activity;
import android.content.Intent;
import android.graphics.Rect;
import android.os.Build;
import android.os.Looper;
import android.view.Surface;
import android.view.SurfaceView;
import android.view.View;
import android.view.WindowInsets;
import android.window.OnBackInvokedCallback;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.sundownroundup.game.MainActivity;

public final class Phone {
    public static final Rect NO_BARS = new Rect(0, 0, 0, 0);
    private static final int RESULT_OK = -1, RESULT_CANCELED = 0;

    public final Game game;
    public final Activity activity;
    public int width = 1080, height = 2400;

    /** This is a new process, whose Activity has not yet been created. */
    public Phone(int apiLevel) {
        Build.VERSION.SDK_INT = apiLevel;
        Rules.startAfresh();
        Looper.startAfresh();
        game = Game.startAfresh();
        activity = new MainActivity();
    }

    public SurfaceView view() { return (SurfaceView) activity.content; }

    public Surface surface() { return view().getHolder().getSurface(); }

    public View decor() { return activity.getWindow().getDecorView(); }

    /** A window is first laid out, and gets its surface, only after onResume. */
    public void launch() {
        activity.performCreate();
        activity.performStart();
        showFirst();
    }

    private void showFirst() {
        resume();
        view().deliver(new WindowInsets(NO_BARS, null));
        view().layOut(width, height);
        view().createSurface();
        focus(true);
    }

    /** Launches the app, and forgets what the game heard on the way. */
    public void open() {
        launch();
        game.takeNews();
    }

    public void goHome() {
        focus(false);
        pause();
        loseSurface();
        activity.performStop();
    }

    public void comeBack() {
        activity.performStart();
        resume();
        view().createSurface();
        focus(true);
    }

    /** Here the Activity stops while it still has its surface and the focus. */
    public void lock() {
        pause();
        activity.performStop();
        loseSurface();
        focus(false);
    }

    /** Here the surface is ready before the Activity resumes. */
    public void unlock() {
        activity.performStart();
        view().createSurface();
        resume();
        focus(true);
    }

    public void turn() {
        int oldWidth = width;
        width = height;
        height = oldWidth;
        activity.performConfigurationChange();
        view().layOut(width, height);
        if (surface().isValid()) {
            view().resizeSurface();
        }
    }

    public void resume() { activity.performResume(); }

    public void pause() {
        activity.performPause();
        Rules.require(!game.isResumed, "onPause returned before the game had been told to save");
    }

    public void loseSurface() {
        view().destroySurface();
        Rules.require(game.surface == null, "surfaceDestroyed returned while the game still had the surface");
    }

    /** The system may bring its bars back while another window has the focus. */
    public void focus(boolean hasFocus) {
        if (!hasFocus) {
            decor().systemUiFlags &= ~(View.SYSTEM_UI_FLAG_FULLSCREEN | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION);
        }
        activity.onWindowFocusChanged(hasFocus);
    }

    /** API 33 to 35 accept a callback, but use it only if the manifest opts in, which the app's does not. */
    public void pressBack() {
        if (Rules.hasApi(36)) {
            pressBackThroughCallback();
        } else {
            activity.onBackPressed();
        }
    }

    public void pressBackThroughCallback() {
        List<OnBackInvokedCallback> callbacks = activity.backCallbacks();
        Rules.requireEqual(callbacks.size(), 1, "the number of callbacks for Back");
        callbacks.get(0).onBackInvoked();
    }

    /** Calls a method by name from the game's thread, as activity.rs does. What that posts has not yet been run. */
    public void gameCalls(String method) { gameCalls(method, new Class<?>[0]); }

    public void gameGives(String name, String text) {
        gameCalls("giveFile", new Class<?>[] {byte[].class, byte[].class},
                name.getBytes(StandardCharsets.UTF_8), text.getBytes(StandardCharsets.UTF_8));
    }

    public void gameAsks(int mostBytes) { gameCalls("askForFile", new Class<?>[] {int.class}, mostBytes); }

    public boolean gameCopies(String text) {
        return (boolean) gameCalls("copyText", new Class<?>[] {byte[].class}, text.getBytes(StandardCharsets.UTF_8));
    }

    private Object gameCalls(String method, Class<?>[] types, Object... arguments) {
        Object[] answer = {null};
        Rules.offUiThread(() -> {
            try {
                answer[0] = MainActivity.class.getMethod(method, types).invoke(activity, arguments);
            } catch (ReflectiveOperationException fault) {
                throw new AssertionError("the game could not call " + method, fault);
            }
        });
        return answer[0];
    }

    /** Lets the UI thread run for this long. */
    public void pass(long millis) { Looper.getMainLooper().runFor(millis); }

    /** Lets the UI thread and the workers hand tasks to each other until none is left. */
    public void settle() {
        do {
            pass(0);
        } while (Looper.runWorkers());
    }

    /** Covers the app with the picker that it has asked for, and returns the request. */
    public Intent showPicker() {
        settle();
        Rules.require(activity.picker != null, "no picker was opened");
        goHome();
        return activity.picker.intent();
    }

    /** Chooses a file, or with null cancels. The result comes before onResume, in a new process too. */
    public void closePicker(ProvidedFile chosen) {
        boolean isNewProcess = activity.content == null;
        if (isNewProcess) {
            activity.performCreate();
        }
        activity.performStart();
        Intent data = new Intent(null);
        data.data = chosen;
        activity.performResult(chosen == null ? RESULT_CANCELED : RESULT_OK, chosen == null ? null : data);
        if (isNewProcess) {
            showFirst();
        } else {
            resume();
            view().createSurface();
            focus(true);
        }
    }

    /** Ends the process with no warning, and returns the next. Only the disk and a picker that is up outlive it. */
    public Phone killProcess() {
        Throwable fault = Rules.firstFault();
        Phone next = new Phone(Build.VERSION.SDK_INT);
        Rules.remember(fault);
        next.activity.noBackupFolder = activity.noBackupFolder;
        next.activity.isFull = activity.isFull;
        next.activity.picker = activity.picker;
        return next;
    }

    public void expectPicked(String... ends) {
        Rules.requireEqual(game.takePicked(), List.of(ends), "what the game heard of files");
    }

    public void expectNews(String... news) {
        Rules.requireEqual(game.takeNews(), List.of(news), "what the game heard");
    }
}
