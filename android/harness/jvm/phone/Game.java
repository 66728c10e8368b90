// Records what natives.c passes on, and holds the app to what src/platform/phone/android relies on.
package phone;

import android.view.Surface;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

public final class Game {
    /** These are in the order of their numbers in natives.rs. */
    public enum Phase { DOWN, MOVE, UP, CANCEL }

    /** So are these. */
    public enum Tool { UNKNOWN, FINGER, STYLUS, MOUSE }

    /** A figure that is absent is 0. */
    public record Reading(float pressure, float size, Tool tool) {}

    public record Touch(int finger, Phase phase, float x, float y, Reading reading, long nanos) {}

    public record Screen(float density, int top, int right, int bottom, int left) {}

    /** The one that the native methods reach. */
    private static Game current;

    /** These are for saves, exports and reports. They are null until the game has been created. */
    public List<String> folders;
    public String model, languages;
    public Screen screen;
    public boolean isResumed, isInCall;
    /** Null while the game believes that there is none. */
    public Surface surface;
    public int width, height;

    private final List<String> news = new ArrayList<>(), picked = new ArrayList<>();
    private final List<Touch> touches = new ArrayList<>();

    private Game() {}

    static Game startAfresh() {
        current = new Game();
        return current;
    }

    /** Returns all that it has been told since this was last called, apart from touches, files and metrics. */
    public List<String> takeNews() { return take(news); }

    public List<String> takePicked() { return take(picked); }

    public List<Touch> takeTouches() { return take(touches); }

    private static <T> List<T> take(List<T> items) {
        List<T> taken = List.copyOf(items);
        items.clear();
        return taken;
    }

    private static Game created() {
        Rules.requireUiThread();
        Rules.require(current.folders != null, "a native method was called before nativeCreate");
        return current;
    }

    static boolean nativeCreate(String saves, String exports, String reports, String model) {
        Rules.requireUiThread();
        if (current.folders != null) {
            return false;
        }
        current.folders = List.of(saves, exports, reports);
        current.model = model;
        return true;
    }

    static void nativeScreen(float density, int top, int right, int bottom, int left) {
        created().screen = new Screen(density, top, right, bottom, left);
    }

    static void nativeLanguages(String tags) {
        Rules.require(!created().isResumed, "the game was told its languages only after it had woken");
        current.languages = tags;
    }

    static void nativeState(boolean isResumed, Surface surface, int width, int height) {
        Game game = created();
        Rules.require(surface == null || surface.isValid(), "the game was given a dead surface");
        Rules.require(surface == null || game.screen != null, "the game was given a surface before the metrics");
        game.isResumed = isResumed;
        game.surface = surface;
        game.width = width;
        game.height = height;
        game.news.add((isResumed ? "resumed" : "paused") + (surface == null ? "" : " on " + width + "x" + height));
    }

    static void nativeTouch(int finger, int phase, float x, float y, float pressure, float size, int tool, long nanos) {
        Reading reading = new Reading(pressure, size, Tool.values()[tool]);
        created().touches.add(new Touch(finger, Phase.values()[phase], x, y, reading, nanos));
    }

    static void nativeCall(boolean isOn) {
        Game game = created();
        Rules.require(isOn != game.isInCall, "the game was told of a call that had not changed");
        game.isInCall = isOn;
        game.news.add(isOn ? "call on" : "call off");
    }

    static void nativePicked(boolean isGiving, boolean hasWorked, byte[] answer) {
        Rules.require(answer != null, "the game was given a null array");
        String verb = (hasWorked ? "" : "not ") + (isGiving ? "given" : "taken");
        created().picked.add(verb + ": " + new String(answer, StandardCharsets.UTF_8));
    }

    static void nativeFocusLost() { created().news.add("focus lost"); }

    static void nativeBack() { created().news.add("back"); }
}
