// Random fingers on the glass, packed into events as Android packs them. Each one's samples must come out again.
package checks;

import static checks.TouchChecks.send;
import static checks.TouchChecks.touch;
import static checks.TouchChecks.unlisted;
import static phone.Rules.require;
import static phone.Rules.requireEqual;

import android.os.Build;
import android.view.MotionEvent;
import android.view.MotionEvent.Moment;
import android.view.MotionEvent.Pointer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import phone.Game.Phase;
import phone.Game.Touch;
import phone.Phone;

final class RandomTouches {
    private static final int EVENTS = 3000, LONGEST_BATCH = 6;
    /** These are Android's own limits. */
    private static final int MOST_POINTERS = 16, POINTER_IDS = 32;

    static final List<Check> ALL = List.of(new Check(
            "in " + EVENTS + " random events at each level, every finger's samples arrive exactly and in order",
            phone -> new RandomTouches(phone).run()));

    private final Phone phone;
    /** The seed is the API level, which a failure names. */
    private final Random random = new Random(Build.VERSION.SDK_INT);
    private final List<Pointer> held = new ArrayList<>();
    /** What the fingers did in the latest event. */
    private final List<Touch> truth = new ArrayList<>();
    private long millis = Integer.MAX_VALUE - 1000L;

    private RandomTouches(Phone phone) { this.phone = phone; }

    private void run() {
        phone.open();
        int mostHeld = 0;
        for (int event = 0; event < EVENTS; event++) {
            truth.clear();
            act();
            mostHeld = Math.max(mostHeld, held.size());
            List<Touch> heard = phone.game.takeTouches();
            requireEqual(byFinger(heard), byFinger(truth), "each finger's part of event " + event);
            requireEqual(times(heard), times(truth), "the order of the times in event " + event);
        }
        require(mostHeld == MOST_POINTERS, "the fingers never filled the glass");
    }

    private void act() {
        Collections.shuffle(held, random); // Android promises nothing of the order from one event to the next.
        int roll = random.nextInt(100);
        if (held.isEmpty() || roll < 28 && held.size() < MOST_POINTERS) {
            land();
        } else if (roll < 80) {
            move();
        } else if (roll < 99) {
            lift(random.nextInt(5) == 0);
        } else {
            cancel();
        }
    }

    private void land() {
        int id = random.ints(0, POINTER_IDS).filter(free -> held.stream().noneMatch(finger -> finger.id() == free))
                .findFirst().orElseThrow();
        int index = random.nextInt(held.size() + 1);
        held.add(index, somewhere(id));
        send(phone, held.size() == 1 ? MotionEvent.ACTION_DOWN : MotionEvent.ACTION_POINTER_DOWN, index, 0, next(held));
        truth.add(touch(held.get(index), Phase.DOWN, millis));
    }

    private void move() {
        Moment[] batch = new Moment[1 + random.nextInt(LONGEST_BATCH)];
        for (int sample = 0; sample < batch.length; sample++) {
            held.replaceAll(finger -> random.nextInt(4) == 0 ? finger : somewhere(finger.id()));
            batch[sample] = next(held);
            held.forEach(finger -> truth.add(touch(finger, Phase.MOVE, millis)));
        }
        send(phone, MotionEvent.ACTION_MOVE, 0, 0, batch);
    }

    private void lift(boolean isPalm) {
        int index = random.nextInt(held.size());
        int action = held.size() == 1 ? MotionEvent.ACTION_UP : MotionEvent.ACTION_POINTER_UP;
        held.set(index, somewhere(held.get(index).id()));
        send(phone, action, index, isPalm ? MotionEvent.FLAG_CANCELED : 0, next(held));
        truth.add(touch(held.remove(index), isPalm ? Phase.CANCEL : Phase.UP, millis));
    }

    /** Half of the cancels list only one of the fingers. */
    private void cancel() {
        int listed = random.nextBoolean() ? held.size() : 1;
        send(phone, MotionEvent.ACTION_CANCEL, 0, 0, next(held.subList(0, listed)));
        held.subList(0, listed).forEach(finger -> truth.add(touch(finger, Phase.CANCEL, millis)));
        held.subList(listed, held.size()).forEach(finger -> truth.add(unlisted(finger, millis)));
        held.clear();
    }

    /** A finger that is held can stray outside the view. */
    private Pointer somewhere(int id) {
        return new Pointer(id, random.nextFloat(-50, 1130), random.nextFloat(-50, 2450));
    }

    /** Two samples can fall within one millisecond. */
    private Moment next(List<Pointer> pointers) {
        millis += random.nextInt(9);
        return new Moment(millis, List.copyOf(pointers));
    }

    private static Map<Integer, List<Touch>> byFinger(List<Touch> touches) {
        return touches.stream().collect(Collectors.groupingBy(Touch::finger, TreeMap::new, Collectors.toList()));
    }

    private static List<Long> times(List<Touch> touches) { return touches.stream().map(Touch::nanos).toList(); }
}
