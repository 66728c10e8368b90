// The app's folders, resources and system services.
package android.content;

import android.content.res.Resources;
import android.media.AudioManager;
import java.io.File;
import java.util.UUID;
import phone.Rules;

public class Context {
    public File getFilesDir() { return new File("/data/files"); }

    public File getExternalFilesDir(String kind) {
        return volumes[0] == null ? null : new File(volumes[0] + "/Android/data/files", kind);
    }

    public File[] getExternalMediaDirs() {
        File[] folders = new File[volumes.length];
        for (int index = 0; index < volumes.length; index++) {
            folders[index] = volumes[index] == null ? null : new File(volumes[index], "Android/media");
        }
        return folders;
    }

    /** A full disk is played by a folder that is not there, where every write fails. */
    public File getNoBackupFilesDir() {
        Rules.require(!Rules.isUiThread(), "a file was touched on the UI thread");
        if (!isFull) {
            noBackupFolder.mkdirs();
        }
        return noBackupFolder;
    }

    public ContentResolver getContentResolver() { return new ContentResolver(); }

    public Resources getResources() { return resources; }

    public Object getSystemService(String name) {
        if (name.equals("clipboard")) {
            Rules.requireUiThread();
            return clipboard;
        }
        Rules.require(name.equals("audio"), "there is no stand-in for the service " + name);
        return audio;
    }

    public final Resources resources = new Resources();
    public final AudioManager audio = new AudioManager();
    public final ClipboardManager clipboard = new ClipboardManager();
    /** Shared storage, with the built-in volume first. One that is not mounted is null. */
    public String[] volumes = {"/storage/inner"};
    /** This one is real, so that what is put there outlives a process. */
    public File noBackupFolder = new File(System.getProperty("java.io.tmpdir"), "no-backup-" + UUID.randomUUID());
    public boolean isFull;
}
