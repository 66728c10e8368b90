// What the game asks of the Activity from its own thread.
package checks;

import static phone.Rules.hasApi;
import static phone.Rules.requireEqual;

import android.graphics.Rect;
import java.util.List;
import phone.Phone;

final class RequestChecks {
    /** HapticFeedbackConstants.VIRTUAL_KEY. */
    private static final int KEY_PRESS = 1;

    static final List<Check> ALL = List.of(
            new Check("each haptic tick is felt once", phone -> {
                phone.open();
                ask(phone, "hapticTick");
                ask(phone, "hapticTick");
                requireEqual(phone.view().haptics, List.of(KEY_PRESS, KEY_PRESS), "the haptics");
            }),
            new Check("a line is copied whole, and the game hears of a refusal", phone -> {
                phone.open();
                requireEqual(phone.gameCopies("3 \u2605"), true, "the answer");
                phone.activity.clipboard.refuses = true;
                requireEqual(phone.gameCopies("another"), false, "the answer to a refusal");
                requireEqual(phone.activity.clipboard.clip.text(), "3 \u2605", "the clipboard");
            }),
            new Check("leaving sends the app to the background", phone -> {
                phone.open();
                ask(phone, "leave");
                requireEqual(phone.activity.movesToBack, 1, "the number of moves to the background");
            }),
            new Check("play, and only play, claims the edges from API 29 and 120 Hz from API 30", phone -> {
                phone.open();
                expectPlayMode(phone, false);
                ask(phone, "playBegan");
                expectPlayMode(phone, true);
                ask(phone, "playEnded");
                expectPlayMode(phone, false);
                phone.turn();
                expectPlayMode(phone, false);
            }),
            new Check("play keeps both through a turn and onto a new surface", phone -> {
                phone.open();
                ask(phone, "playBegan");
                phone.turn();
                expectPlayMode(phone, true);
                phone.loseSurface();
                phone.view().createSurface();
                expectPlayMode(phone, true);
            }),
            new Check("play that ends as the app leaves does not touch the dead surface", phone -> {
                phone.open();
                ask(phone, "playBegan");
                phone.gameCalls("playEnded");
                phone.goHome();
                phone.pass(0);
                phone.comeBack();
                expectPlayMode(phone, false);
            }),
            new Check("nor does play touch a surface that died before the app was told", phone -> {
                phone.open();
                phone.surface().release();
                ask(phone, "playBegan");
                phone.loseSurface();
                phone.view().createSurface();
                expectPlayMode(phone, true);
            }));

    private RequestChecks() {}

    private static void ask(Phone phone, String method) {
        phone.gameCalls(method);
        phone.pass(0);
    }

    static void expectPlayMode(Phone phone, boolean isPlaying) {
        List<Rect> areas = isPlaying && hasApi(29) ? List.of(new Rect(0, 0, phone.width, phone.height)) : List.of();
        requireEqual(phone.view().excludedAreas, areas, "what is kept from the system's gestures");
        float hertz = isPlaying && hasApi(30) && phone.surface().isValid() ? 120 : 0;
        requireEqual(phone.surface().frameRate, hertz, "the frame rate");
    }
}
