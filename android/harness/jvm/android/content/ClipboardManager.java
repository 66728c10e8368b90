// The clipboard, which a device's policy may forbid.
package android.content;

public class ClipboardManager {
    public void setPrimaryClip(ClipData data) {
        if (refuses) {
            throw new SecurityException();
        }
        clip = data;
    }

    public ClipData clip;
    public boolean refuses;
}
