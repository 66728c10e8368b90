// A touch event, which refuses an index out of range and any use after it has been delivered.
package android.view;

import java.util.List;
import phone.Rules;

public final class MotionEvent {
    public static final int ACTION_DOWN = 0, ACTION_UP = 1, ACTION_MOVE = 2, ACTION_CANCEL = 3, ACTION_OUTSIDE = 4;
    public static final int ACTION_POINTER_DOWN = 5, ACTION_POINTER_UP = 6, ACTION_POINTER_INDEX_SHIFT = 8;
    public static final int FLAG_WINDOW_IS_OBSCURED = 0x1, FLAG_CANCELED = 0x20;
    public static final int AXIS_PRESSURE = 2, AXIS_TOUCH_MAJOR = 4;
    public static final int TOOL_TYPE_UNKNOWN = 0, TOOL_TYPE_FINGER = 1, TOOL_TYPE_STYLUS = 2, TOOL_TYPE_MOUSE = 3;
    public static final int TOOL_TYPE_ERASER = 4;

    private final InputDevice device;
    private final int action, index, flags;
    private final List<Moment> moments;
    private boolean isRecycled;

    public int getAction() { return action | index << ACTION_POINTER_INDEX_SHIFT; }
    public int getActionMasked() { return action; }
    public int getActionIndex() { return index; }
    public int getFlags() { return flags; }
    public int getPointerCount() { return newest().pointers.size(); }
    public int getHistorySize() { return moments.size() - 1; }
    public int getPointerId(int pointer) { return newest().pointer(pointer).id; }
    public float getX(int pointer) { return newest().pointer(pointer).x; }
    public float getY(int pointer) { return newest().pointer(pointer).y; }
    public float getPressure(int pointer) { return newest().pointer(pointer).pressure; }
    public float getTouchMajor(int pointer) { return newest().pointer(pointer).size; }
    public int getToolType(int pointer) { return newest().pointer(pointer).tool; }
    public InputDevice getDevice() { return device; }
    public int getDeviceId() { return device == null ? 0 : device.id; }
    public int getSource() { return InputDevice.SOURCE_TOUCHSCREEN; }
    public long getEventTime() { return newest().millis; }
    public float getHistoricalX(int pointer, int sample) { return earlier(sample).pointer(pointer).x; }
    public float getHistoricalY(int pointer, int sample) { return earlier(sample).pointer(pointer).y; }
    public float getHistoricalPressure(int pointer, int sample) { return earlier(sample).pointer(pointer).pressure; }
    public float getHistoricalTouchMajor(int pointer, int sample) { return earlier(sample).pointer(pointer).size; }
    public long getHistoricalEventTime(int sample) { return earlier(sample).millis; }
    public void recycle() { isRecycled = true; }

    public long getEventTimeNanos() {
        Rules.requireApi(34);
        return nanosAt(newest().millis);
    }

    public long getHistoricalEventTimeNanos(int sample) {
        Rules.requireApi(34);
        return nanosAt(earlier(sample).millis);
    }

    /** Each moment falls part of the way through its millisecond, and no two in a row by the same amount. */
    public static long nanosAt(long millis) { return millis * 1_000_000 + millis % 7 * 100_003 + 1; }

    public record Pointer(int id, float x, float y, float pressure, float size, int tool) {
        /** This is a finger whose pressure and size differ from place to place. */
        public Pointer(int id, float x, float y) { this(id, x, y, (x + 100) / 2000, (y + 100) / 20, TOOL_TYPE_FINGER); }
    }

    /** Where every pointer was at one time. */
    public record Moment(long millis, List<Pointer> pointers) {
        private Pointer pointer(int index) {
            Rules.require(index >= 0 && index < pointers.size(), "a pointer's index is out of range");
            return pointers.get(index);
        }
    }

    /** The index is that of the pointer that lands or lifts, and the moments are oldest first. The device may be null. */
    public MotionEvent(InputDevice device, int action, int index, int flags, List<Moment> moments) {
        this.device = device;
        this.action = action;
        this.index = index;
        this.flags = flags;
        this.moments = moments;
    }

    private Moment newest() {
        Rules.require(!isRecycled, "an event was read after it had been recycled");
        return moments.get(getHistorySize());
    }

    private Moment earlier(int sample) {
        Rules.require(!isRecycled, "an event was read after it had been recycled");
        Rules.require(sample >= 0 && sample < getHistorySize(), "a place in the history is out of range");
        return moments.get(sample);
    }
}
