// The languages that the phone's owner reads.
package android.os;

public final class LocaleList {
    /** A check sets this, as the owner would in the system's settings. */
    public static String tags = "en-GB";

    private LocaleList() {}

    public static LocaleList getDefault() { return new LocaleList(); }

    public String toLanguageTags() { return tags; }
}
