// What the touch test is told of the phone and of each touch, and that it is told nothing made up.
package checks;

import static android.view.MotionEvent.AXIS_PRESSURE;
import static android.view.MotionEvent.AXIS_TOUCH_MAJOR;
import static android.view.MotionEvent.TOOL_TYPE_ERASER;
import static android.view.MotionEvent.TOOL_TYPE_FINGER;
import static android.view.MotionEvent.TOOL_TYPE_MOUSE;
import static android.view.MotionEvent.TOOL_TYPE_STYLUS;
import static android.view.MotionEvent.TOOL_TYPE_UNKNOWN;
import static checks.TouchChecks.SCREEN;
import static phone.Rules.requireEqual;

import android.os.Build;
import android.os.LocaleList;
import android.view.InputDevice;
import android.view.MotionEvent;
import android.view.MotionEvent.Moment;
import android.view.MotionEvent.Pointer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import phone.Game.Reading;
import phone.Game.Tool;
import phone.Game.Touch;
import phone.Phone;

final class ReadingChecks {
    private static final float SIZE = 40;

    static final List<Check> ALL = List.of(
            new Check("the game is told the maker once, the model and the version", phone -> {
                expectModel(phone, "Google", "Pixel 8", "Google Pixel 8, Android 14");
                expectModel(phone.killProcess(), "OnePlus", "ONEPLUS A6003", "ONEPLUS A6003, Android 14");
            }),
            new Check("the game is told every language, and again when it comes back from the settings", phone -> {
                LocaleList.tags = "ko-KR,pt-PT";
                phone.open();
                requireEqual(phone.game.languages, "ko-KR,pt-PT", "the languages");
                phone.goHome();
                LocaleList.tags = "de-AT";
                phone.comeBack();
                requireEqual(phone.game.languages, "de-AT", "the new languages");
            }),
            new Check("each tool is named, and an eraser is a stylus", phone -> {
                phone.open();
                Map.of(TOOL_TYPE_FINGER, Tool.FINGER, TOOL_TYPE_STYLUS, Tool.STYLUS, TOOL_TYPE_ERASER, Tool.STYLUS,
                        TOOL_TYPE_MOUSE, Tool.MOUSE, TOOL_TYPE_UNKNOWN, Tool.UNKNOWN)
                        .forEach((type, tool) -> stroke(phone, SCREEN, type, 0.25f, new Reading(0.25f, SIZE, tool)));
            }),
            new Check("a figure is absent if its device has no range for it, or there is no device", phone -> {
                phone.open();
                finger(phone, new InputDevice(1, AXIS_PRESSURE), 0.25f, 0.25f, 0);
                finger(phone, new InputDevice(2, AXIS_TOUCH_MAJOR), 0.25f, 0, SIZE);
                finger(phone, new InputDevice(3), 0.25f, 0, 0);
                finger(phone, null, 0.25f, 0, 0);
            }),
            new Check("a pressure of 1 is absent until that tool of that device has given another", phone -> {
                phone.open();
                finger(phone, SCREEN, 0, 0, SIZE);
                finger(phone, SCREEN, 1, 0, SIZE);
                stroke(phone, SCREEN, TOOL_TYPE_STYLUS, 0.5f, new Reading(0.5f, SIZE, Tool.STYLUS));
                stroke(phone, SCREEN, TOOL_TYPE_STYLUS, 1, new Reading(1, SIZE, Tool.STYLUS));
                finger(phone, SCREEN, 1, 0, SIZE);
                finger(phone, SCREEN, 1.25f, 1.25f, SIZE);
                finger(phone, SCREEN, 1, 1, SIZE);
                finger(phone, new InputDevice(1, AXIS_PRESSURE), 1, 0, 0);
            }));

    private ReadingChecks() {}

    private static void expectModel(Phone phone, String maker, String model, String heard) {
        Build.MANUFACTURER = maker;
        Build.MODEL = model;
        phone.open();
        requireEqual(phone.game.model, heard, "the model");
    }

    private static void finger(Phone phone, InputDevice device, float pressure, float heardPressure, float heardSize) {
        stroke(phone, device, TOOL_TYPE_FINGER, pressure, new Reading(heardPressure, heardSize, Tool.FINGER));
    }

    /** Sends a landing, a batch of two samples and a lift, each of which must be heard alike. */
    private static void stroke(Phone phone, InputDevice device, int toolType, float pressure, Reading heard) {
        Moment moment = new Moment(1, List.of(new Pointer(0, 10, 20, pressure, SIZE, toolType)));
        phone.view().deliver(new MotionEvent(device, MotionEvent.ACTION_DOWN, 0, 0, List.of(moment)));
        phone.view().deliver(new MotionEvent(device, MotionEvent.ACTION_MOVE, 0, 0, List.of(moment, moment)));
        phone.view().deliver(new MotionEvent(device, MotionEvent.ACTION_UP, 0, 0, List.of(moment)));
        List<Reading> readings = phone.game.takeTouches().stream().map(Touch::reading).toList();
        requireEqual(readings, Collections.nCopies(4, heard), "the readings");
    }
}
