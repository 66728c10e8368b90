//! Key screens against stored pictures of them.
//!
//! After a change to their look that is meant, run `ROUNDUP_STORE_PICTURES=1 cargo test pictures::`, and look at the new ones.

use crate::player::*;
use std::path::Path;
use sundown_roundup::paint::software::Image;

const STORED: &str = "tests/fixtures/pictures";
/// A pixel differs if a channel is further out than this. Rounding at an edge moves one by less.
const TOLERANCE: u8 = 16;
/// A missing icon changes several times as many pixels.
const MAX_DIFFERING: usize = 20;

/// Each picture's name, the screen's size, and the script that leads to it.
const PICTURES: [(&str, &str, &str); 11] = [
    ("title", "390 844", "open title\nwait 2000"),
    ("map", "390 844", "open map\nwait 500"),
    ("field", "390 844", "open tests/fixtures/levels/everybody.ron\nwait 7000"),
    ("pause", "844 390", "open tests/fixtures/levels/everybody.ron\nwait 3000\nkey escape\nwait 600"),
    ("results", "390 844", "open tests/fixtures/levels/short.ron\nwait 5000\nsettle\nwait 2000"),
    ("pool", "844 390", "open eight-ball\nwait 500"),
    ("album", "390 844", "open tests/fixtures/levels/everybody.ron\nwait 100\nopen album\nwait 500"),
    ("zoo", "844 390", "open zoo\nkey f\nwait 1500"),
    ("calendar", "390 844", "open calendar\nwait 500"),
    ("golden-hour", "390 844", "open day-2\nwait 45500"),
    ("settings", "844 390", "open settings\nwait 500"),
];

fn differing_pixels(image: &Image, stored: &Path) -> usize {
    let mut reader = png::Decoder::new(std::io::Cursor::new(std::fs::read(stored).unwrap())).read_info().unwrap();
    assert_eq!(reader.info().size(), image.size.into(), "{}", stored.display());
    let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut rgb).unwrap();
    let differs = |(now, then): &(&[u8; 4], &[u8])| now.iter().zip(*then).any(|(a, b)| a.abs_diff(*b) > TOLERANCE);
    image.pixels.iter().zip(rgb.chunks(3)).filter(differs).count()
}

fn take((_, size, script): (&str, &str, &str)) -> Player {
    Player::new(&format!("screen {size} 0.6\n{script}"))
}

#[test]
fn key_screens_look_as_they_did() {
    let mut changed = Vec::new();
    for picture @ (name, ..) in PICTURES {
        let (image, file) = (take(picture).0.image(), format!("{name}.png"));
        let stored = Path::new(STORED).join(&file);
        if std::env::var_os("ROUNDUP_STORE_PICTURES").is_some() {
            std::fs::write(&stored, image.to_png().unwrap()).unwrap();
        }
        let differing = differing_pixels(&image, &stored);
        if differing > MAX_DIFFERING {
            let taken = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
            std::fs::write(&taken, image.to_png().unwrap()).unwrap();
            changed.push(format!("{differing} pixels of {} differ from {}", taken.display(), stored.display()));
        }
    }
    assert!(changed.is_empty(), "{changed:#?}");
}

#[test]
fn one_switch_that_is_thrown_is_enough_to_tell_a_picture_from_the_stored_one() {
    let mut player = take(PICTURES.into_iter().find(|picture| picture.0 == "settings").unwrap());
    player.0.app().adjust(|settings| settings.left_handed = true);
    assert!(differing_pixels(&player.0.image(), &Path::new(STORED).join("settings.png")) > MAX_DIFFERING);
}
