//! How a screen says what controls it has, and hears that one was pressed.
//!
//! Each screen has its own type of message, so its `match` is checked by the compiler. The app knows only ids: to press
//! a control, it has the screen describe itself again, and delivers the message that comes with that id.

use super::{DrawContext, Go, UpdateContext};
use crate::geometry::Rect;
use crate::input::ControlId;
use crate::language::{Language, Msg, Say};
use crate::paint::Art;
use crate::ui::{Control, ControlTree, Face, Layout, Role};

pub trait Controls {
    /// What the screen's own buttons send it. A screen whose buttons only lead elsewhere uses `Infallible`.
    type Message;

    /// Lists all that can be pressed or read now, in reading order.
    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Self::Message>);

    fn receive(&mut self, _message: Self::Message, _cx: &mut UpdateContext<'_>) {}
}

/// What a screen adds its controls to.
pub struct Description<'a, Message> {
    tree: &'a mut ControlTree,
    group: Option<ControlId>,
    /// The control that is being pressed, and what pressing it does, once it has been found.
    pressed: Option<ControlId>,
    effect: Option<Effect<Message>>,
}

enum Effect<Message> {
    Go(Go),
    Message(Message),
}

impl<Message> Description<'_, Message> {
    /// Adds a control that cannot be pressed.
    pub fn show(&mut self, control: Control, label: impl Say) {
        self.tree.add(control, label, self.group);
    }

    /// Adds a button that sends the screen a message.
    pub fn button(&mut self, control: Control, label: impl Say, message: Message) {
        self.add(control, label, Effect::Message(message));
    }

    /// Adds a button that leads somewhere.
    pub fn link(&mut self, control: Control, label: impl Say, go: Go) {
        self.add(control, label, Effect::Go(go));
    }

    /// Adds the Back button, which is in the same corner of every screen.
    pub fn back(&mut self, layout: &Layout, go: Go) {
        self.add_back(layout, Effect::Go(go));
    }

    /// Adds a Back button that leads to another page of the same screen.
    pub fn back_within(&mut self, layout: &Layout, message: Message) {
        self.add_back(layout, Effect::Message(message));
    }

    fn add_back(&mut self, layout: &Layout, effect: Effect<Message>) {
        self.add(Control::button("back", layout.corner(0.0, 0.0), Face::Icon(Art::IconBack)), Msg::Back, effect);
    }

    pub fn group(&mut self, id: ControlId, rect: Rect, label: impl Say, members: impl FnOnce(&mut Self)) {
        self.show(Control::new(id, Role::Group, rect), label);
        let outer = self.group.replace(id);
        members(self);
        self.group = outer;
    }

    fn add(&mut self, control: Control, label: impl Say, effect: Effect<Message>) {
        if self.pressed == Some(control.id) {
            self.effect = Some(effect);
        }
        self.show(control, label);
    }
}

/// [`Controls`] without its type of message, so that the app can hold any screen.
pub trait AnyControls {
    /// Clears `tree` and fills it with the screen's controls, labelled in this language.
    fn build_tree(&self, cx: &DrawContext<'_>, language: Language, tree: &mut ControlTree);

    /// Does what the control with this id is for. `tree` is left as it was just before that.
    fn activate(&mut self, id: ControlId, tree: &mut ControlTree, cx: &mut UpdateContext<'_>);
}

impl<S: Controls> AnyControls for S {
    fn build_tree(&self, cx: &DrawContext<'_>, language: Language, tree: &mut ControlTree) {
        tree.restart(language);
        describe(self, cx, tree, None);
    }

    fn activate(&mut self, id: ControlId, tree: &mut ControlTree, cx: &mut UpdateContext<'_>) {
        tree.restart(cx.for_drawing().language());
        match describe(self, &cx.for_drawing(), tree, Some(id)) {
            Some(Effect::Go(go)) => cx.go(go),
            Some(Effect::Message(message)) => self.receive(message, cx),
            None => {}
        }
    }
}

fn describe<S: Controls>(
    screen: &S,
    cx: &DrawContext<'_>,
    tree: &mut ControlTree,
    pressed: Option<ControlId>,
) -> Option<Effect<S::Message>> {
    let mut description = Description { tree, group: None, pressed, effect: None };
    screen.describe(cx, &mut description);
    description.effect
}
