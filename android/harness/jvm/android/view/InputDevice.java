// A device that touches come from, and the axes that it has a range for.
package android.view;

import java.util.Set;

public final class InputDevice {
    public static final int SOURCE_TOUCHSCREEN = 0x1002;

    public MotionRange getMotionRange(int axis, int source) {
        return source == SOURCE_TOUCHSCREEN && axes.contains(axis) ? new MotionRange() : null;
    }

    public static final class MotionRange {}

    final int id;
    private final Set<Integer> axes;

    public InputDevice(int id, Integer... axes) {
        this.id = id;
        this.axes = Set.of(axes);
    }
}
