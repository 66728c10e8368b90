//! The touch-test screen.

use crate::player::*;
use glam::vec2;

#[test]
fn it_counts_fingers_loops_and_cancellations() {
    let mut player = Player::new("tap Touch test");
    player.draw_both(&circle(ZEBRAS, 60.0), &circle(FLAMINGOS, 60.0)).run("down 3 50 600\ncancel 3");
    let (state, figures) = (player.state(), player.state().touch_test.unwrap());
    assert_eq!((state.screen, state.fingers), ("touch-test", 2));
    assert_eq!((figures.most_fingers, figures.loops, figures.cancels), (3, 2, 1));
}

#[test]
fn the_pen_page_solves_swipes_as_the_pause_pen_does() {
    let mut player = Player::new("open touch-test\ntap Pen");
    let figures = player.stroke(&line(ZEBRAS, ZEBRAS + vec2(-115.0, 35.0))).state().touch_test.unwrap();
    assert_eq!(figures.connected, Some("Map"));
}

#[test]
fn a_sound_device_passes_every_step_of_the_check() {
    let mut player = Player::new("open touch-test\ntap Check");
    player.stroke(&[FLAMINGOS]).run("down 1 90 500\nwait 300\ndown 2 250 500\nup 2 250 500\nwait 900\nup 1 90 500");
    player.draw_both(&circle(ZEBRAS, 60.0), &circle(FLAMINGOS, 60.0)).run("up 1 255 300\nup 2 255 520");
    player.stroke(&circle(FLAMINGOS, 60.0));
    for word in ["down", "up"] {
        for finger in 0..5 {
            player.touch(word, finger, vec2(50.0 + 60.0 * finger as f32, 450.0));
        }
    }
    player.run("down 1 90 500\nsuspend\nresume");
    assert_eq!(player.state().touch_test.unwrap().check, [true; 6]);
}

#[test]
fn a_faulty_device_fails_each_step() {
    let mut player = Player::new("open touch-test\ntap Check\ndown 1 90 500\ncancel 1");
    // As the stock engine does on iOS: one finger's end is given to every finger.
    player.run("down 1 90 500\nwait 300\ndown 2 250 500\nup 2 250 500\nup 1 90 500");
    player.stroke(&circle(ZEBRAS, 60.0)).touch("down", 1, FLAMINGOS + vec2(60.0, 0.0));
    for &at in circle(FLAMINGOS, 60.0).iter().step_by(5) {
        player.run("wait 50").touch("move", 1, at);
    }
    player.run("up 1 255 520\ntap Skip").stroke(&[FLAMINGOS]);
    assert_eq!(player.state().touch_test.unwrap().check, [false; 6]);
}
