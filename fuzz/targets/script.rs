//! Any bytes as a touch script, which is run as far as it can be read. The touch test then reports on it.

#![no_main]

use std::io::Cursor;
use std::time::Duration;
use sundown_roundup::driver::Driver;
use sundown_roundup::script::{Command, Reader};

const LONGEST_WAIT: Duration = Duration::from_millis(300);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut reader, mut driver) = (Reader::new("fuzz", Cursor::new(bytes.to_vec())), Driver::in_memory());
    driver.measure_every_touch();
    loop {
        let command = match reader.next_command() {
            Ok(Some(command)) => command,
            Ok(None) => break,
            Err(fault) => break assert!(fault.line.is_some() && !fault.to_string().contains('\n')),
        };
        let _ = match command {
            // These would reach the disk.
            Command::Picture(_) | Command::Sound(_) => continue,
            Command::Open(name) if name.contains(['.', '/', '\\']) => continue,
            Command::Wait(time) => driver.run(&Command::Wait(time.min(LONGEST_WAIT))),
            command => driver.run(&command),
        };
    }
    let report = driver.app().findings().to_line();
    assert!(serde_json::from_str::<serde_json::Value>(&report).is_ok_and(|report| report.is_object()));
});
