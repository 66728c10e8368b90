//! The methods in an APK's compiled Java, as `dexdump` lists them.

use crate::tool::Tool;
use anyhow::Result;
use std::path::Path;
use std::process::Command;

pub struct Method {
    /// The class's name, with slashes between its parts.
    pub class: String,
    pub name: String,
    /// The method's type, such as `(II)V`.
    pub descriptor: String,
    pub is_native: bool,
}

impl Method {
    /// Returns the function that Java looks for, if the method is native.
    pub fn symbol(&self) -> String {
        let mangled = format!("{}/{}", self.class, self.name).replace('_', "_1").replace('$', "_00024");
        format!("Java_{}", mangled.replace('/', "_"))
    }
}

pub fn methods(unpacked_apk: &Path) -> Result<Vec<Method>> {
    let dump = Command::new("dexdump").arg(unpacked_apk.join("classes.dex")).read()?;
    Ok(dump.split("(in L").skip(1).filter_map(method).collect())
}

/// An entry has a line each for the class, the name, the type and the access flags. A field's gives `None`.
fn method(entry: &str) -> Option<Method> {
    let mut lines = entry.lines();
    let class = lines.next()?.strip_suffix(";)")?.to_owned();
    let mut quoted = || Some(lines.next()?.split('\'').nth(1)?.to_owned());
    let (name, descriptor) = (quoted()?, quoted().filter(|kind| kind.starts_with('('))?);
    Some(Method { class, name, descriptor, is_native: lines.next()?.contains("NATIVE") })
}
