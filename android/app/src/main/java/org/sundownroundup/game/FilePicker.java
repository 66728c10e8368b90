// Opens the system's file picker, which needs no permission, and tells the game how each errand ends.
package org.sundownroundup.game;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.net.Uri;
import android.os.Handler;
import android.os.HandlerThread;
import android.util.Log;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** It is called on the UI thread, which alone touches its fields. Files are left to one worker, in order. */
final class FilePicker {
    private static final String LOG_TAG = "roundup";
    private static final int GIVE_REQUEST = 1, ASK_REQUEST = 2;
    private static final String INTERRUPTED = "Android closed the game before it was done";

    private final MainActivity activity;
    private final Handler worker;
    /** The errand whose picker is up or on its way. It is null if there is none, or an earlier process began it. */
    private Errand picking;
    private boolean isCopying, hasLookedBack;

    FilePicker(MainActivity activity) {
        this.activity = activity;
        HandlerThread thread = new HandlerThread("picker");
        thread.start();
        worker = new Handler(thread.getLooper());
    }

    void begin(final Errand errand) {
        if (isCopying) {
            activity.nativePicked(errand.isGiving, false, utf8("the last file is still being copied"));
        } else if (picking == null) {
            picking = errand;
            hasLookedBack = true;
            worker.post(new Runnable() {
                @Override public void run() {
                    errand.keep(activity);
                    activity.runOnUiThread(new Runnable() {
                        @Override public void run() {
                            open(errand);
                        }
                    });
                }
            });
        }
    }

    private void open(Errand errand) {
        // A provider may file a save under any type.
        Intent intent = errand.isGiving
                ? new Intent(Intent.ACTION_CREATE_DOCUMENT).setType(typeOf(errand.name))
                        .putExtra(Intent.EXTRA_TITLE, errand.name)
                : new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*");
        int request = errand.isGiving ? GIVE_REQUEST : ASK_REQUEST;
        try {
            activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
        } catch (ActivityNotFoundException | SecurityException refusal) {
            ended(request, Activity.RESULT_CANCELED, null);
            activity.nativePicked(errand.isGiving, false, utf8("this device's Files app is missing or turned off"));
        }
    }

    /**
     * A provider adds the type's own ending to a name that lacks it, so a save must not be called text. It also numbers
     * a second file after any ending that is not the type's, as in "touches.txt (1)", so text must be.
     */
    private static String typeOf(String name) {
        if (name.endsWith(".txt")) {
            return "text/plain";
        }
        return name.endsWith(".json") ? "application/json" : "application/octet-stream";
    }

    /** Takes the picker's result, in whichever process it arrives. */
    void ended(int request, int result, Intent data) {
        final boolean isGiving = request == GIVE_REQUEST;
        final Uri uri = result == Activity.RESULT_OK && data != null ? data.getData() : null;
        final Errand known = picking;
        picking = null;
        isCopying = uri != null;
        worker.post(new Runnable() {
            @Override public void run() {
                if (uri != null) {
                    Errand errand = known != null ? known : Errand.recall(activity);
                    finish(isGiving, errand, new Document(activity.getContentResolver(), uri));
                }
                Errand.forget(activity);
            }
        });
    }

    /** With the focus here, no picker is up. So an export that an earlier process left undone will get no result. */
    void focusGained() {
        if (hasLookedBack) {
            return;
        }
        hasLookedBack = true;
        worker.post(new Runnable() {
            @Override public void run() {
                Errand left = Errand.recall(activity);
                Errand.forget(activity);
                if (left != null && left.isGiving) {
                    copied(true, false, utf8(INTERRUPTED));
                }
            }
        });
    }

    /** This is the worker's. The errand is null if it was lost with an earlier process. */
    private void finish(boolean isGiving, Errand errand, Document document) {
        try {
            if (errand == null || errand.isGiving != isGiving) {
                if (isGiving) {
                    document.deleteIfEmpty();
                }
                copied(isGiving, false, utf8(INTERRUPTED));
            } else if (isGiving) {
                document.write(errand.bytes);
                copied(true, true, utf8(document.nameOr(errand.name)));
            } else {
                copied(false, true, document.readStart(errand.mostBytes));
            }
        } catch (IOException | RuntimeException | OutOfMemoryError fault) {
            Log.i(LOG_TAG, "a chosen file could not be copied", fault);
            copied(isGiving, false, utf8(cause(fault)));
        }
    }

    /** A provider's own message is for the log, because it may be a long address or nothing at all. */
    private static String cause(Throwable fault) {
        if (fault instanceof SecurityException) {
            return "permission was refused";
        } else if (fault instanceof OutOfMemoryError) {
            return "there is not enough memory";
        }
        boolean isFull = String.valueOf(fault.getMessage()).contains("ENOSPC");
        return isFull ? "that storage is full" : "that storage failed or is out of reach";
    }

    /** This is the worker's. */
    private void copied(final boolean isGiving, final boolean hasWorked, final byte[] answer) {
        activity.runOnUiThread(new Runnable() {
            @Override public void run() {
                isCopying = false;
                activity.nativePicked(isGiving, hasWorked, answer);
            }
        });
    }

    private static byte[] utf8(String words) {
        return words.getBytes(StandardCharsets.UTF_8);
    }
}
