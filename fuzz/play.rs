//! What the targets share: whatever a reader accepts must then be playable.

use sundown_roundup::driver::Driver;
use sundown_roundup::save::Save;
use sundown_roundup::script::Command;

/// Resumes whatever was unfinished, draws a loop, pulls the sling, saves, comes back, and looks at all that was kept.
const A_LITTLE_PLAY: &str = "
    rate 10
    settle
    key enter
    wait 900
    state
    down 1 60 300
    move 1 330 300
    move 1 330 600
    move 1 60 600
    move 1 70 280
    wait 50
    up 1 70 280
    keydown space
    wait 200
    keyup space
    wait 300
    state
    suspend
    relaunch
    open map
    state
    open album
    state
    open calendar
    state
    open zoo
    wait 100
    state";

pub fn play_from(save: Save) {
    let mut driver = Driver::in_memory();
    let script = A_LITTLE_PLAY.lines().filter_map(|line| Command::parse(line).unwrap());
    for command in [Command::Save(Box::new(save))].into_iter().chain(script) {
        driver.run(&command).unwrap();
    }
}
