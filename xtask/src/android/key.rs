//! The key that an APK is signed with. A phone accepts an update only under the key that it has.

use crate::files;
use crate::tool::{self, Tool};
use anyhow::{Context, Result, ensure};
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The tools read the password from here, which keeps it out of the list of processes.
const PASSWORD: &str = "ROUNDUP_KEYSTORE_PASSWORD";

pub struct Key {
    store: PathBuf,
    alias: String,
    password: String,
}

impl Key {
    /// Returns the release key if one is named, and otherwise the development key. A wrong one is found before the long
    /// build.
    pub fn find() -> Result<Self> {
        let (key, cure) = match std::env::var_os("ROUNDUP_KEYSTORE") {
            Some(store) => (Self::release(store.into())?, format!("check ROUNDUP_KEY_ALIAS and {PASSWORD}")),
            None => (Self::development()?, "move it away to have a new one made".to_owned()),
        };
        key.keytool("-list").read().with_context(|| format!("cannot open {key}; {cure}"))?;
        Ok(key)
    }

    fn release(store: PathBuf) -> Result<Self> {
        ensure!(
            store.is_file(),
            "ROUNDUP_KEYSTORE is `{}`, which is not a file; correct it or unset it",
            store.display()
        );
        let variable =
            |name| std::env::var(name).ok().with_context(|| format!("ROUNDUP_KEYSTORE is set, so set {name} too"));
        Ok(Self { store, alias: variable("ROUNDUP_KEY_ALIAS")?, password: variable(PASSWORD)? })
    }

    /// It is Android Studio's own, so that either's build installs over the other's, and it outlasts any cache.
    fn development() -> Result<Self> {
        let usual = || directories::BaseDirs::new().map(|user| user.home_dir().join(".android"));
        let home = std::env::var_os("ANDROID_USER_HOME").map(PathBuf::from).or_else(usual);
        let store = home.context("there is no home folder for a key; set ANDROID_USER_HOME")?.join("debug.keystore");
        let key = Self { store, alias: "androiddebugkey".to_owned(), password: "android".to_owned() };
        if !key.store.exists() {
            tool::step(format_args!("Making a development key in {}; keep it", key.store.display()));
            files::make_folder_for(&key.store)?;
            key.keytool("-genkeypair")
                .args(["-keyalg", "RSA", "-keysize", "2048", "-validity", "10950"])
                .args(["-dname", "CN=Android Debug,O=Android,C=US"])
                .read()?;
        }
        Ok(key)
    }

    fn keytool(&self, verb: &str) -> Command {
        let mut keytool = Command::new("keytool");
        keytool.args([verb, "-alias", &self.alias, "-storepass:env", PASSWORD, "-keystore"]).arg(&self.store);
        keytool.env(PASSWORD, &self.password);
        keytool
    }

    pub fn sign(&self, unsigned: &Path, signed: &Path) -> Result<()> {
        let mut signer = Command::new("apksigner");
        signer.args(["sign", "--ks-key-alias", &self.alias, "--ks-pass", &format!("env:{PASSWORD}"), "--ks"]);
        // Every phone that can run the game reads the second scheme, and the fourth is a file apart.
        signer.arg(&self.store).args(["--v1-signing-enabled", "false", "--v4-signing-enabled", "false", "--out"]);
        signer.args([signed, unsigned]).env(PASSWORD, &self.password).read().map(drop)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "the key `{}` in {}", self.alias, self.store.display())
    }
}
