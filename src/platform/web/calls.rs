//! What the page asks of the game, apart from input. None of these is called from within a frame.
//!
//! Each `no_mangle` here and in `input` is sound because nothing else has a name that begins with `roundup_`.

use super::{Browser, GPU, files, page, with_game};
use crate::platform::Picked;
use crate::screens::report::Report;

/// Deals with the events that are waiting, and draws nothing.
#[unsafe(no_mangle)]
extern "C" fn roundup_advance() {
    with_game(|game| game.advance(&Browser));
}

/// Forgets all that was on a GL context which has been lost. The next frame makes it again.
#[unsafe(no_mangle)]
extern "C" fn roundup_context_lost() {
    GPU.take();
}

/// Answers with the lab's `state`.
#[unsafe(no_mangle)]
extern "C" fn roundup_state() {
    answer_with(with_game(|game| game.live.app.report()));
}

/// Answers with the state at little cost, for the page's hidden controls. A screen that is settling gets no answer.
#[unsafe(no_mangle)]
extern "C" fn roundup_settled_state() {
    answer_with(with_game(|game| game.live.app.settling().is_none().then(|| game.live.app.report_undrawn())).flatten());
}

fn answer_with(report: Option<Report>) {
    if let Some(Ok(json)) = report.as_ref().map(serde_json::to_string) {
        page::answer(&json);
    }
}

/// Answers with the lines that would end the recording now.
#[unsafe(no_mangle)]
extern "C" fn roundup_recording_ending() {
    with_game(|game| page::answer(&game.live.app.recording_ending()));
}

/// Takes the file that the player chose, or else the cause of its not being read. The page has put either by.
#[unsafe(no_mangle)]
extern "C" fn roundup_file_chosen(was_read: bool) {
    files::PICKED.set(Some(Picked::Taken(if was_read { Ok(page::collect()) } else { Err(page::collect_text()) })));
}

#[unsafe(no_mangle)]
extern "C" fn roundup_copied(has_worked: bool) {
    with_game(|game| game.live.app.copied(has_worked));
}

#[unsafe(no_mangle)]
extern "C" fn roundup_suggest_installing() {
    with_game(|game| game.live.app.suggest_installing());
}
