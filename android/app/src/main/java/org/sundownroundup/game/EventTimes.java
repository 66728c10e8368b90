// When each sample of a touch event was sensed, in nanoseconds of uptime.
package org.sundownroundup.game;

import android.os.Build;
import android.util.Log;
import android.view.MotionEvent;
import java.lang.reflect.Method;

/** Before API 34 the times are whole milliseconds. The finer ones go by reflection, as the calls in NewerApis do. */
final class EventTimes {
    private static final String LOG_TAG = "roundup";
    private static final long NANOS_PER_MILLI = 1_000_000;

    /** Both are null where there are only milliseconds. */
    private Method newestNanos, earlierNanos;

    EventTimes() {
        if (Build.VERSION.SDK_INT < 34) {
            return;
        }
        try {
            newestNanos = MotionEvent.class.getMethod("getEventTimeNanos");
            earlierNanos = MotionEvent.class.getMethod("getHistoricalEventTimeNanos", int.class);
        } catch (ReflectiveOperationException fault) {
            giveUp(fault);
        }
    }

    long newest(MotionEvent event) {
        return finer(event.getEventTime(), newestNanos, event);
    }

    long earlier(MotionEvent event, int sample) {
        return finer(event.getHistoricalEventTime(sample), earlierNanos, event, sample);
    }

    private long finer(long millis, Method getter, MotionEvent event, Object... arguments) {
        if (getter != null) {
            try {
                return (Long) getter.invoke(event, arguments);
            } catch (ReflectiveOperationException fault) {
                giveUp(fault);
            }
        }
        return millis * NANOS_PER_MILLI;
    }

    private void giveUp(ReflectiveOperationException fault) {
        Log.w(LOG_TAG, "touches are timed only to the millisecond", fault);
        newestNanos = null;
        earlierNanos = null;
    }
}
