// Giving and taking files through the system's picker.
package checks;

import static phone.Rules.require;
import static phone.Rules.requireEqual;

import android.content.Intent;
import java.util.List;
import java.util.Map;
import phone.Phone;
import phone.ProvidedFile;
import phone.ProvidedFile.Fault;

final class PickerChecks {
    private static final String NAME = "zoo \ud83e\udd93.save", TEXT = "a save\n", OLDER = "an older and longer save\n";
    private static final int MOST_BYTES = 10;
    private static final String FAILED = "that storage failed or is out of reach";
    private static final String INTERRUPTED = "Android closed the game before it was done";
    private static final Map<Fault, String> REFUSALS = Map.of(
            Fault.GONE, FAILED, Fault.CRASHED, FAILED, Fault.BUGGY, FAILED, Fault.FORBIDDEN, "permission was refused");

    static final List<Check> ALL = List.of(
            new Check("a file is written where the player chooses, and the game hears its real name", phone -> {
                phone.open();
                Intent intent = beginGiving(phone);
                requireEqual(List.of(intent.action, intent.type, intent.extras),
                        List.of("android.intent.action.CREATE_DOCUMENT", "application/octet-stream",
                                Map.of("android.intent.extra.TITLE", NAME)), "the request");
                expectEnd(phone, file(""), TEXT, "given: chosen");
            }),
            new Check("a report and a recording are offered under their own names and types", phone -> {
                phone.open();
                Map.of("touch-report.json", "application/json", "touches.txt", "text/plain").forEach((name, type) -> {
                    phone.gameGives(name, TEXT);
                    Intent intent = phone.showPicker();
                    requireEqual(List.of(intent.type, intent.extras),
                            List.of(type, Map.of("android.intent.extra.TITLE", name)), "the request");
                    expectEnd(phone, file(""), TEXT, "given: chosen");
                });
            }),
            new Check("a recording of 30 MB is written whole, even by the next process", first -> {
                String recording = "move 0 100.5 200.5 0.25 9 finger 8.25\n".repeat(800_000);
                first.open();
                first.gameGives("touches.txt", recording);
                first.showPicker();
                Phone second = first.killProcess();
                ProvidedFile file = file("");
                second.closePicker(file);
                second.settle();
                second.expectPicked("given: chosen");
                require(recording.equals(file.text()), "the file is not the recording");
            }),
            new Check("a file of any type is read, no further than the game asked", phone -> {
                phone.open();
                Intent intent = beginAsking(phone);
                requireEqual(List.of(intent.action, intent.type),
                        List.of("android.intent.action.OPEN_DOCUMENT", "*/*"), "the request");
                expectEnd(phone, file(TEXT), TEXT, "taken: " + TEXT);
                beginAsking(phone);
                expectEnd(phone, file("", Fault.ENDLESS), "", "taken: " + "x".repeat(MOST_BYTES));
            }),
            new Check("no tail of an older file is left, whichever modes its provider takes", phone -> {
                phone.open();
                give(phone, file(OLDER), TEXT, "given: chosen");
                give(phone, withModes(file(OLDER), "w", "rwt"), TEXT, "given: chosen");
                give(phone, withModes(file(""), "w"), TEXT, "given: chosen");
                give(phone, withModes(file(OLDER), "w"), OLDER, "not given: " + FAILED);
            }),
            new Check("a provider that throws or gives null is reported, and only a new file is deleted", phone -> {
                phone.open();
                REFUSALS.forEach((fault, cause) -> {
                    give(phone, file("", fault), null, "not given: " + cause);
                    give(phone, file(OLDER, fault), OLDER, "not given: " + cause);
                    beginAsking(phone);
                    expectEnd(phone, file("", fault), "", "not taken: " + cause);
                });
                give(phone, file("", Fault.FULL), null, "not given: that storage is full");
                give(phone, file("", Fault.FAILS_ON_CLOSING), null, "not given: " + FAILED);
                ProvidedFile undeletable = file("", Fault.GONE);
                undeletable.canBeDeleted = false;
                give(phone, undeletable, "", "not given: " + FAILED);
            }),
            new Check("a provider that will not name a file still takes it", phone -> {
                phone.open();
                for (Fault fault : List.of(Fault.NO_ROWS, Fault.NO_CURSOR, Fault.NO_QUERIES)) {
                    give(phone, file("", fault), TEXT, "given: " + NAME);
                }
            }),
            new Check("a cancelled picker says nothing, then or at the next launch", phone -> {
                phone.open();
                beginAsking(phone);
                phone.closePicker(null);
                beginGiving(phone);
                phone.closePicker(null);
                phone.settle();
                phone.expectPicked();
                expectNextLaunchToHear(phone);
            }),
            new Check("a second press opens no second picker, and one during a slow copy is told why", phone -> {
                phone.open();
                phone.gameGives(NAME, TEXT);
                phone.gameGives(NAME, "a second save");
                beginAsking(phone);
                ProvidedFile file = file("");
                phone.closePicker(file);
                phone.gameAsks(MOST_BYTES);
                phone.pass(0);
                phone.expectPicked("not taken: the last file is still being copied");
                phone.settle();
                phone.expectPicked("given: chosen");
                requireEqual(file.text(), TEXT, "the file");
            }),
            new Check("a device with no picker says so each time", phone -> {
                phone.open();
                phone.activity.hasPicker = false;
                phone.gameGives(NAME, TEXT);
                phone.settle();
                phone.gameAsks(MOST_BYTES);
                phone.settle();
                String cause = "this device's Files app is missing or turned off";
                phone.expectPicked("not given: " + cause, "not taken: " + cause);
            }),
            new Check("a process that is killed behind the picker leaves the next one to finish", first -> {
                first.open();
                beginGiving(first);
                Phone second = first.killProcess();
                expectEnd(second, file(""), TEXT, "given: chosen");
                beginAsking(second);
                Phone third = second.killProcess();
                expectEnd(third, file(OLDER), OLDER, "taken: " + OLDER.substring(0, MOST_BYTES));
                expectNextLaunchToHear(third);
            }),
            new Check("a full phone still exports, and if killed too it says so and leaves no empty file", first -> {
                first.activity.isFull = true;
                first.open();
                give(first, file(""), TEXT, "given: chosen");
                beginGiving(first);
                Phone second = first.killProcess();
                expectEnd(second, file(""), null, "not given: " + INTERRUPTED);
                beginGiving(second);
                expectEnd(second.killProcess(), file(OLDER), OLDER, "not given: " + INTERRUPTED);
            }),
            new Check("an export whose process dies after the result is reported at the next launch, once", phone -> {
                phone.open();
                beginGiving(phone);
                phone.closePicker(file(""));
                expectNextLaunchToHear(expectNextLaunchToHear(phone, "not given: " + INTERRUPTED));
            }));

    private PickerChecks() {}

    private static ProvidedFile file(String text) { return file(text, Fault.NONE); }

    private static ProvidedFile file(String text, Fault fault) {
        ProvidedFile file = new ProvidedFile("chosen", text);
        file.fault = fault;
        return file;
    }

    private static ProvidedFile withModes(ProvidedFile file, String... modes) {
        file.modes = List.of(modes);
        return file;
    }

    private static Intent beginGiving(Phone phone) {
        phone.gameGives(NAME, TEXT);
        return phone.showPicker();
    }

    private static Intent beginAsking(Phone phone) {
        phone.gameAsks(MOST_BYTES);
        return phone.showPicker();
    }

    private static void give(Phone phone, ProvidedFile file, String textAfter, String heard) {
        beginGiving(phone);
        expectEnd(phone, file, textAfter, heard);
    }

    /** The text is null for a file that should have been deleted. */
    private static void expectEnd(Phone phone, ProvidedFile chosen, String textAfter, String heard) {
        phone.closePicker(chosen);
        phone.settle();
        phone.expectPicked(heard);
        requireEqual(chosen.text(), textAfter, "the file");
        requireEqual(chosen.unclosed, 0, "the number of streams and cursors left open");
    }

    private static Phone expectNextLaunchToHear(Phone phone, String... heard) {
        Phone next = phone.killProcess();
        next.open();
        next.settle();
        next.expectPicked(heard);
        return next;
    }
}
