// Touches, with each event written out as Android would send it.
package checks;

import static android.view.MotionEvent.ACTION_CANCEL;
import static android.view.MotionEvent.ACTION_DOWN;
import static android.view.MotionEvent.ACTION_MOVE;
import static android.view.MotionEvent.ACTION_OUTSIDE;
import static android.view.MotionEvent.ACTION_POINTER_DOWN;
import static android.view.MotionEvent.ACTION_POINTER_UP;
import static android.view.MotionEvent.ACTION_UP;
import static android.view.MotionEvent.AXIS_PRESSURE;
import static android.view.MotionEvent.AXIS_TOUCH_MAJOR;
import static android.view.MotionEvent.FLAG_CANCELED;
import static android.view.MotionEvent.FLAG_WINDOW_IS_OBSCURED;
import static phone.Game.Phase.CANCEL;
import static phone.Game.Phase.DOWN;
import static phone.Game.Phase.MOVE;
import static phone.Game.Phase.UP;
import static phone.Rules.hasApi;
import static phone.Rules.require;
import static phone.Rules.requireEqual;

import android.view.InputDevice;
import android.view.MotionEvent;
import android.view.MotionEvent.Moment;
import android.view.MotionEvent.Pointer;
import java.util.List;
import java.util.stream.IntStream;
import phone.Game.Phase;
import phone.Game.Reading;
import phone.Game.Tool;
import phone.Game.Touch;
import phone.Phone;

final class TouchChecks {
    static final InputDevice SCREEN = new InputDevice(4, AXIS_PRESSURE, AXIS_TOUCH_MAJOR);
    private static final Pointer THUMB = new Pointer(0, 10.25f, 20.5f), PALM = new Pointer(1, 900, 2000);

    static final List<Check> ALL = List.of(
            new Check("a tap arrives, and every gesture asks for its samples without delay", TouchChecks::taps),
            new Check("batched samples arrive oldest first, each with its own time, pressure and size",
                    TouchChecks::batch),
            new Check("a finger keeps its id when its index changes", TouchChecks::reordering),
            new Check("a flagged palm is cancelled, and the finger beside it goes on", TouchChecks::flaggedPalm),
            new Check("a cancel, which is how older versions refuse a palm, ends every finger", TouchChecks::cancel),
            new Check("a cancel ends even the fingers that it does not list", TouchChecks::shortCancel),
            new Check("ten fingers land, move and lift", TouchChecks::tenFingers),
            new Check("an action that is no touch is ignored", phone -> {
                phone.open();
                send(phone, ACTION_OUTSIDE, 0, 0, at(1, THUMB));
                expect(phone);
            }));

    private TouchChecks() {}

    private static void taps(Phone phone) {
        phone.open();
        // A phone that has been up for 50 days counts more milliseconds than 32 bits can hold.
        for (long millis : new long[] {1, 5_000_000_000L}) {
            send(phone, ACTION_DOWN, 0, 0, at(millis, THUMB));
            require(phone.view().isUnbuffered, "samples will be held for the UI's next frame");
            send(phone, ACTION_UP, 0, FLAG_WINDOW_IS_OBSCURED, at(millis + 40, THUMB));
            expect(phone, touch(THUMB, DOWN, millis), touch(THUMB, UP, millis + 40));
        }
    }

    private static void batch(Phone phone) {
        holdThumbAndPalm(phone);
        Pointer[] a = {new Pointer(0, 11, 21), new Pointer(0, 12, 22), new Pointer(0, 13, 23)};
        Pointer[] b = {new Pointer(1, 51, 61), new Pointer(1, 52, 62), new Pointer(1, 53, 63)};
        send(phone, ACTION_MOVE, 0, 0, at(4, a[0], b[0]), at(8, a[1], b[1]), at(13, a[2], b[2]));
        expect(phone, touch(a[0], MOVE, 4), touch(b[0], MOVE, 4), touch(a[1], MOVE, 8), touch(b[1], MOVE, 8),
                touch(a[2], MOVE, 13), touch(b[2], MOVE, 13));
    }

    /** The second finger moves to index 0 when the first lifts, and back to 1 when a third takes the free id. */
    private static void reordering(Phone phone) {
        holdThumbAndPalm(phone);
        Pointer earlier = new Pointer(1, 800, 1900), later = new Pointer(1, 700, 1800), third = new Pointer(0, 5, 6);
        send(phone, ACTION_POINTER_UP, 0, 0, at(3, THUMB, PALM));
        send(phone, ACTION_MOVE, 0, 0, at(4, earlier), at(5, later));
        send(phone, ACTION_POINTER_DOWN, 0, 0, at(6, third, later));
        send(phone, ACTION_POINTER_UP, 1, 0, at(7, third, later));
        expect(phone, touch(THUMB, UP, 3), touch(earlier, MOVE, 4), touch(later, MOVE, 5), touch(third, DOWN, 6),
                touch(later, UP, 7));
    }

    private static void flaggedPalm(Phone phone) {
        holdThumbAndPalm(phone);
        send(phone, ACTION_POINTER_UP, 1, FLAG_CANCELED | FLAG_WINDOW_IS_OBSCURED, at(3, THUMB, PALM));
        send(phone, ACTION_MOVE, 0, 0, at(4, THUMB));
        send(phone, ACTION_UP, 0, 0, at(5, THUMB));
        expect(phone, touch(PALM, CANCEL, 3), touch(THUMB, MOVE, 4), touch(THUMB, UP, 5));
    }

    private static void cancel(Phone phone) {
        holdThumbAndPalm(phone);
        send(phone, ACTION_CANCEL, 0, 0, at(3, THUMB, PALM));
        expect(phone, touch(THUMB, CANCEL, 3), touch(PALM, CANCEL, 3));
    }

    /**
     * A window that has stopped drops a finger's lift, and turns the last lift into a cancel. A ViewGroup that meets a
     * new gesture before the old one has ended makes a cancel out of the new down. Either lists only one finger.
     */
    private static void shortCancel(Phone phone) {
        holdThumbAndPalm(phone);
        Pointer moved = new Pointer(1, 850, 1950);
        send(phone, ACTION_MOVE, 0, 0, at(3, THUMB, moved));
        phone.game.takeTouches();
        send(phone, ACTION_CANCEL, 0, 0, at(9, THUMB));
        expect(phone, touch(THUMB, CANCEL, 9), unlisted(moved, 9));
    }

    private static void tenFingers(Phone phone) {
        phone.open();
        List<Pointer> ten = IntStream.range(0, 10).mapToObj(id -> new Pointer(id, 100 * id, 7 + id)).toList();
        for (int id = 0; id < 10; id++) {
            send(phone, id == 0 ? ACTION_DOWN : ACTION_POINTER_DOWN, id, 0, new Moment(id, ten.subList(0, id + 1)));
            expect(phone, touch(ten.get(id), DOWN, id));
        }
        send(phone, ACTION_MOVE, 0, 0, new Moment(20, ten));
        expect(phone, ten.stream().map(finger -> touch(finger, MOVE, 20)).toArray(Touch[]::new));
        for (int id = 0; id < 10; id++) {
            send(phone, id == 9 ? ACTION_UP : ACTION_POINTER_UP, 0, 0, new Moment(30 + id, ten.subList(id, 10)));
            expect(phone, touch(ten.get(id), UP, 30 + id));
        }
    }

    private static void holdThumbAndPalm(Phone phone) {
        phone.open();
        send(phone, ACTION_DOWN, 0, 0, at(1, THUMB));
        send(phone, ACTION_POINTER_DOWN, 1, 0, at(2, THUMB, PALM));
        expect(phone, touch(THUMB, DOWN, 1), touch(PALM, DOWN, 2));
    }

    private static Moment at(long millis, Pointer... pointers) { return new Moment(millis, List.of(pointers)); }

    static Touch touch(Pointer pointer, Phase phase, long millis) {
        Reading reading = new Reading(pointer.pressure(), pointer.size(), Tool.FINGER);
        return new Touch(pointer.id(), phase, pointer.x(), pointer.y(), reading, nanos(millis));
    }

    /** A cancel tells nothing of a finger that it does not list. */
    static Touch unlisted(Pointer pointer, long millis) {
        return new Touch(pointer.id(), CANCEL, pointer.x(), pointer.y(), new Reading(0, 0, Tool.UNKNOWN), nanos(millis));
    }

    private static long nanos(long millis) { return hasApi(34) ? MotionEvent.nanosAt(millis) : millis * 1_000_000; }

    static void send(Phone phone, int action, int index, int flags, Moment... moments) {
        phone.view().deliver(new MotionEvent(SCREEN, action, index, flags, List.of(moments)));
    }

    private static void expect(Phone phone, Touch... touches) {
        requireEqual(phone.game.takeTouches(), List.of(touches), "the touches");
    }
}
