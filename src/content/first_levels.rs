//! The days and modes of the first release. Its saves name a round's level and do not carry it, so such a round goes on
//! under these. They must never change.

use include_dir::{Dir, include_dir};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/first-levels");

/// Returns the text that the level with this id had in the first release.
pub fn first_source(id: &str) -> Option<&'static str> {
    FILES.get_file(format!("{id}.ron"))?.contents_utf8()
}
