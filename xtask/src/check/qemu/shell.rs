//! Checks the Android shell: sound, resting, fingers, pausing, calls, the background and lost surfaces.

use super::phone::PATIENCE;
use super::screen::Screen;
use super::twins::Twins;
use super::{Bench, herds, sound};
use crate::check::claim;
use crate::tool;
use anyhow::Result;

const TURNED: Screen = Screen { size: [640, 360], scale: 2, insets: [0, 8, 16, 24] };
const MAX_IDLE_PERCENT: f64 = 1.0;
/// When Android would call the app unresponsive. The game's own limit is 0.3 s; the rest is slack for a busy machine.
const LONGEST_PAUSE_SECONDS: f64 = 5.0;
/// How much longer the stalled frame lasts, which is well past what a pause waits for and well short of the above.
const STALL_MILLIS: u32 = 1200;
const LONGEST_OWN_PAUSE_SECONDS: f64 = 0.5;

pub fn check(bench: &Bench) -> Result<()> {
    tool::step("Playing with two fingers under qemu");
    let mut twins = Twins::launch(bench, "shell", super::LEVEL, Screen::SMALL)?;
    sound::check(&mut twins.phone)?;
    a_menu_rests_until_it_is_touched(&mut twins)?;
    two_fingers_catch_two_herds(&mut twins)?;
    the_background_is_idle_and_surfaces_may_be_lost(&mut twins)?;
    cancels_and_lost_focus_arrive(&mut twins)?;
    a_call_pauses_and_silences_the_game(&mut twins)?;
    surfaces_may_come_and_go_at_any_moment(&mut twins)?;
    a_stalled_frame_saves_late(&mut twins)?;
    claim(twins.phone.order("create again again again again")? == 0.0, "a second Activity in the process is refused")
}

fn a_menu_rests_until_it_is_touched(twins: &mut Twins<'_>) -> Result<()> {
    twins.play("wait 4000\n")?;
    let naps = twins.phone.order("naps")?;
    claim(naps > 0.0, "left alone in the pause pen, it sleeps between frames")?;
    twins.phone.order("sleep-deeply 1")?;
    twins.phone.order("release")?;
    let is_asleep = twins.phone.comes_to("naps", |_| Ok(()), |now| now > naps)?.is_some();
    let frames = twins.phone.order("frames")?;
    twins.play("down 0 1 1\ncancel 0\n")?;
    let has_woken = twins.phone.comes_to("frames", |_| Ok(()), |now| now > frames)?.is_some();
    claim(is_asleep && has_woken, "a touch cuts that sleep short")?;
    twins.phone.order("sleep-deeply 0")?;
    twins.phone.order("hold").map(drop)
}

fn two_fingers_catch_two_herds(twins: &mut Twins<'_>) -> Result<()> {
    twins.play_on()?;
    let plan = herds::plan(twins)?;
    twins.play(&plan.ropes)?;
    claim_play_calls(twins, [1.0, 0.0], "as play begins it asks for the edges and a fast screen")?;
    twins.claim_pictures_match("two-herds", "the library loads the game, and draws two fingers holding two herds")?;
    // The round runs on after the haul has been saved, so only a save made on pausing can match.
    twins.play(&format!("{}wait 1000\nsuspend\n", plan.lifts))?;
    twins.claim_saves_match("when onPause returns, the save is written and is the same as on x86-64")?;
    claim_play_calls(twins, [1.0, 1.0], "it gives them up as it pauses")?;
    let end = twins.state()?;
    let words = format!("in that save both herds are caught ({:?}, for {} points)", plan.held, end.score);
    claim(end.caught == plan.held.values().sum::<usize>(), words)?;
    let ticks = twins.phone.order("calls hapticTick()V")?;
    claim(ticks > 0.0, format_args!("haptic ticks reach the Activity ({ticks})"))
}

fn claim_play_calls(twins: &mut Twins<'_>, began_and_ended: [f64; 2], words: &str) -> Result<()> {
    claim(
        [twins.phone.order("calls playBegan()V")?, twins.phone.order("calls playEnded()V")?] == began_and_ended,
        words,
    )
}

fn the_background_is_idle_and_surfaces_may_be_lost(twins: &mut Twins<'_>) -> Result<()> {
    twins.phone.order("lose-surface")?;
    sound::is_closed(&mut twins.phone, "in the background")?;
    claim_idle(twins, "in the background")?;
    for _ in 0..3 {
        twins.phone.make_surface(Screen::SMALL)?;
        twins.phone.order("lose-surface")?;
    }
    twins.phone.order("resume")?;
    claim_idle(twins, "when resumed with no surface")?;
    twins.phone.make_surface(TURNED)?;
    twins.phone.order("frame")?;
    twins.tell_lab(&format!("resume\n{}", TURNED.script_line()));
    twins.play("wait 1000\n")?;
    twins.claim_pictures_match("new-surface", "after four lost surfaces it draws on a new one, turned on its side")?;
    sound::is_heard(&mut twins.phone, "its sound returns with it")
}

fn claim_idle(twins: &mut Twins<'_>, when: &str) -> Result<()> {
    let percent = twins.phone.order("cpu 2")?;
    claim(percent < MAX_IDLE_PERCENT, format_args!("it uses under 1% of a core {when} ({percent:.2}%)"))
}

fn cancels_and_lost_focus_arrive(twins: &mut Twins<'_>) -> Result<()> {
    twins.play_on()?;
    let plan = herds::plan(twins)?;
    twins.play(&format!("{}cancel 0\ncancel 1\nwait 500\nblur\nwait 500\n", plan.ropes))?;
    twins.phone.order("release")?;
    twins.phone.order("lose-surface")?;
    twins.tell_lab("suspend\n");
    twins.claim_saves_match("cancelled fingers, lost focus and a surface lost with no onPause leave the same save")?;
    twins.phone.make_surface(TURNED)?;
    twins.play("resume\n")
}

fn a_call_pauses_and_silences_the_game(twins: &mut Twins<'_>) -> Result<()> {
    twins.play_on()?;
    twins.play("wait 500\n")?;
    sound::is_heard(&mut twins.phone, "it is heard in play")?;
    twins.phone.order("phone-call 1")?;
    twins.tell_lab("blur\n");
    twins.play("wait 500\n")?;
    sound::is_closed(&mut twins.phone, "during a call")?;
    twins.play("suspend\n")?;
    twins.claim_saves_match("the round was paused as the call began")?;
    twins.play("resume\n")?;
    twins.phone.order("phone-call 0")?;
    sound::is_heard(&mut twins.phone, "it is heard again after the call")
}

/// The game runs freely here, so that the orders fall at any point of its frames. Its clock stands still.
fn surfaces_may_come_and_go_at_any_moment(twins: &mut Twins<'_>) -> Result<()> {
    const ROUNDS: usize = 30;
    twins.phone.order("release")?;
    for round in 0..ROUNDS {
        let (orders, then): (&[&str], _) = match round % 3 {
            0 => (&["pause", "lose-surface"], Some("resume")),
            1 => (&["pause", "resume", "lose-surface"], None),
            _ => (&["lose-surface"], None),
        };
        orders.iter().chain(&then).try_for_each(|order| twins.phone.order(order).map(drop))?;
        twins.phone.make_surface(TURNED)?;
    }
    twins.play("suspend\n")?;
    twins.claim_saves_match(&format!("it outlives {ROUNDS} surfaces that come and go without a break"))?;
    twins.play("resume\n")
}

fn a_stalled_frame_saves_late(twins: &mut Twins<'_>) -> Result<()> {
    twins.play_on()?;
    twins.play("wait 500\n")?;
    twins.phone.catch_up()?;
    // The game is still held at the end of that frame.
    twins.phone.order("patience 0")?;
    let waited = twins.phone.order("pause")?;
    twins.tell_lab("suspend\n");
    let gave_up = waited < LONGEST_PAUSE_SECONDS && !twins.saves_match()?;
    claim(gave_up, format_args!("a stalled frame does not hold onPause ({waited:.2} s)"))?;
    twins.phone.order(format_args!("release-after {STALL_MILLIS}"))?;
    let waited = twins.phone.order("lose-surface")?;
    claim(
        waited > LONGEST_OWN_PAUSE_SECONDS,
        format_args!("its surface is kept until that frame ends ({waited:.2} s)"),
    )?;
    twins.phone.order(format_args!("patience {PATIENCE}"))?;
    // Pausing again tells the game nothing new, and waits for it to park.
    twins.phone.order("pause")?;
    twins.claim_saves_match("the game then saves late, with no surface")
}
