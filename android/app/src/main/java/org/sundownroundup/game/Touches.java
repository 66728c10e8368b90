// Reports every sample of every finger, each with its own time, pressure, size and tool.
package org.sundownroundup.game;

import android.view.InputDevice;
import android.view.MotionEvent;
import android.view.View;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

final class Touches implements View.OnTouchListener {
    /** As natives.rs reads them. */
    private static final int DOWN = 0, MOVE = 1, UP = 2, CANCEL = 3;
    private static final int UNKNOWN_TOOL = 0, FINGER = 1, STYLUS = 2, MOUSE = 3;
    /** What stands for a figure that the device does not give. */
    private static final float ABSENT = 0;
    /** MotionEvent.FLAG_CANCELED, of API 33: what is lifting was a palm. */
    private static final int FLAG_CANCELED = 0x20;

    private final MainActivity activity;
    /** The latest x and y of each finger that the game believes to be down, by its id. */
    private final Map<Integer, float[]> held = new TreeMap<>();
    /** Each tool that has been seen to measure pressure, as its device's id and then its own number. */
    private final Set<Long> gauges = new HashSet<>();
    private final EventTimes times = new EventTimes();

    Touches(MainActivity activity) {
        this.activity = activity;
    }

    @Override public boolean onTouch(View view, MotionEvent event) {
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_DOWN:
                // The game draws on its own thread, so holding samples for the UI's next frame only delays the rope.
                view.requestUnbufferedDispatch(event);
                send(event, event.getActionIndex(), DOWN);
                break;
            case MotionEvent.ACTION_POINTER_DOWN:
                send(event, event.getActionIndex(), DOWN);
                break;
            case MotionEvent.ACTION_MOVE:
                sendHistory(event);
                sendAll(event, MOVE);
                break;
            case MotionEvent.ACTION_UP:
            case MotionEvent.ACTION_POINTER_UP:
                send(event, event.getActionIndex(), (event.getFlags() & FLAG_CANCELED) != 0 ? CANCEL : UP);
                break;
            case MotionEvent.ACTION_CANCEL:
                sendAll(event, CANCEL);
                cancelUnlisted(times.newest(event));
                break;
            default:
                break;
        }
        return true;
    }

    /** The samples that were batched into this event, oldest first. */
    private void sendHistory(MotionEvent event) {
        for (int sample = 0; sample < event.getHistorySize(); sample++) {
            long nanos = times.earlier(event, sample);
            for (int index = 0; index < event.getPointerCount(); index++) {
                int tool = tool(event, index);
                activity.nativeTouch(event.getPointerId(index), MOVE, event.getHistoricalX(index, sample),
                        event.getHistoricalY(index, sample),
                        pressure(event, tool, event.getHistoricalPressure(index, sample)),
                        size(event, event.getHistoricalTouchMajor(index, sample)), tool, nanos);
            }
        }
    }

    /** A cancel ends the whole gesture, but one that follows dropped events may not list every finger. */
    private void cancelUnlisted(long nanos) {
        for (Map.Entry<Integer, float[]> finger : held.entrySet()) {
            float[] at = finger.getValue();
            activity.nativeTouch(finger.getKey(), CANCEL, at[0], at[1], ABSENT, ABSENT, UNKNOWN_TOOL, nanos);
        }
        held.clear();
    }

    private void sendAll(MotionEvent event, int phase) {
        for (int index = 0; index < event.getPointerCount(); index++) {
            send(event, index, phase);
        }
    }

    private void send(MotionEvent event, int index, int phase) {
        int finger = event.getPointerId(index), tool = tool(event, index);
        float x = event.getX(index), y = event.getY(index);
        if (phase == DOWN || phase == MOVE) {
            held.put(finger, new float[] {x, y});
        } else {
            held.remove(finger);
        }
        activity.nativeTouch(finger, phase, x, y, pressure(event, tool, event.getPressure(index)),
                size(event, event.getTouchMajor(index)), tool, times.newest(event));
    }

    private static int tool(MotionEvent event, int index) {
        switch (event.getToolType(index)) {
            case MotionEvent.TOOL_TYPE_FINGER:
                return FINGER;
            case MotionEvent.TOOL_TYPE_STYLUS:
            case MotionEvent.TOOL_TYPE_ERASER:
                return STYLUS;
            case MotionEvent.TOOL_TYPE_MOUSE:
                return MOUSE;
            default:
                return UNKNOWN_TOOL;
        }
    }

    /**
     * Android gives every touch screen a range for pressure, and one that measures none always says 1. So a 1 is
     * believed only from a tool that has said something else.
     */
    private float pressure(MotionEvent event, int tool, float pressure) {
        if (!hasAxis(event, MotionEvent.AXIS_PRESSURE)) {
            return ABSENT;
        }
        long gauge = (long) event.getDeviceId() << 32 | tool;
        if (pressure > 0 && pressure != 1) {
            gauges.add(gauge);
        }
        return gauges.contains(gauge) ? pressure : ABSENT;
    }

    private static float size(MotionEvent event, float pixels) {
        return hasAxis(event, MotionEvent.AXIS_TOUCH_MAJOR) ? pixels : ABSENT;
    }

    /** An event that a program made up may have no device. */
    private static boolean hasAxis(MotionEvent event, int axis) {
        InputDevice device = event.getDevice();
        return device != null && device.getMotionRange(axis, event.getSource()) != null;
    }
}
