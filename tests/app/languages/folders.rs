//! What the build makes of a new language's folder, and what it says of a faulty one.

#[path = "../../../build/messages.rs"]
#[allow(dead_code, reason = "the rest of the build uses what these tests do not")]
mod messages;

use messages::table;

const ENGLISH: &str =
    "play = Play\nleft = { $count ->\n [one] One left for { $name }\n *[other] { $count } left for { $name }\n}\n";
const POLISH: &str = "-zoo = zoo\nplay = Graj\n  w { -zoo }\nleft = { $name }: { $count ->
    [0] nic
    [one] { $count } sztuka
    [few] { $count } sztuki
    [many] { $count } sztuk
   *[other] { $count } sztuki!
}\n";

/// Returns the lines of the table for a language that is added beside English.
fn compile(tag: &str, source: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
    let root = tempfile::tempdir().unwrap();
    for (tag, source) in [("en", ENGLISH.as_bytes()), (tag, source.as_ref())] {
        std::fs::create_dir(root.path().join(tag)).unwrap();
        std::fs::write(root.path().join(tag).join("game.ftl"), source).unwrap();
        // A Mac leaves such a file beside each of its own.
        std::fs::write(root.path().join(tag).join("._game.ftl"), [0, 0xFF]).unwrap();
    }
    Ok(messages::compile(root.path())?.1.remove(1).lines)
}

#[test]
fn a_new_folder_is_a_language_with_its_own_plural_rules() {
    let lines = compile("pl", POLISH).unwrap();
    assert_eq!(lines[0], "Graj w zoo");
    let form = |count| table::form(&lines[1], |_| count).replace(table::mark(0), "#").replace(table::mark(1), "Ola");
    let forms = [Some(0), Some(1), Some(22), Some(12), Some(101), Some(1022), None].map(form);
    assert_eq!(
        forms.map(|it| it.replace("Ola: ", "")),
        ["nic", "# sztuka", "# sztuki", "# sztuk", "# sztuk", "# sztuki", "# sztuki!"]
    );
}

#[test]
fn a_file_from_notepad_reads_as_a_clean_one() {
    assert_eq!(compile("pl", format!("\u{feff}{}", POLISH.replace('\n', "\r\n"))), compile("pl", POLISH));
}

#[test]
fn a_faulty_folder_fails_the_build_with_its_file_and_cause() {
    for (old, new, cause) in [
        ("play =", "plai =", "game.ftl: `play` is missing"),
        ("play =", "plai =", "game.ftl: English has no message `plai`"),
        ("{ $name }", "Ola", "`left` leaves out $name"),
        ("{ $name }", "{ $imie }", "`left` has $imie, which English does not"),
        ("{ $name }", "{ $name ->\n *[a] { $name }\n}", "`left` selects on more than one variable"),
        ("{ -zoo }", "{ -zo }", "`play` cannot be resolved"),
        ("{ -zoo }", "{ play }", "`play` cannot be resolved"),
        ("{ -zoo }", "{ 3 }", "`play` has a number in braces"),
        ("*[other]", "[other]", "game.ftl:10: "),
        ("-zoo = zoo", "play = Graj", "game.ftl: Attempt to override an existing message"),
    ] {
        let fault = compile("pl", POLISH.replace(old, new)).unwrap_err();
        assert!(fault.contains(cause), "{fault}");
    }
    assert!(compile("pl_pl", POLISH).unwrap_err().contains("name the folder with a tag"));
    assert!(compile("pl", b"play = Gra\xe6").unwrap_err().contains("UTF-8"));
}
