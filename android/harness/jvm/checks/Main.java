// Runs every check at every API level from the first argument to the second.
package checks;

import java.util.List;
import java.util.stream.Stream;
import phone.Phone;
import phone.Rules;

public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        int oldest = Integer.parseInt(arguments[0]), newest = Integer.parseInt(arguments[1]);
        List<Check> checks = Stream.of(LifeCycleChecks.ALL, ScreenChecks.ALL, TouchChecks.ALL, RandomTouches.ALL,
                ReadingChecks.ALL, RequestChecks.ALL, CallChecks.ALL, PickerChecks.ALL, RandomLives.ALL)
                .flatMap(List::stream).toList();
        long failures = checks.stream().filter(check -> !holds(check, oldest, newest)).count();
        System.exit(failures == 0 ? 0 : 1);
    }

    private static boolean holds(Check check, int oldest, int newest) {
        for (int level = oldest; level <= newest; level++) {
            try {
                check.test().accept(new Phone(level));
            } catch (RuntimeException | Error fault) {
                Rules.remember(fault);
            }
            if (Rules.firstFault() != null) {
                System.out.println("at API " + level + " this should be so, and is not: " + check.claim());
                Rules.firstFault().printStackTrace(System.out);
                return false;
            }
        }
        System.out.println("ok  " + check.claim());
        return true;
    }
}
