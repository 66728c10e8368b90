//! The window and what is in it: miniquad's GL view, inside our touch view, under our controller.

use super::engine::{draw_frame, gl_view};
use super::touch_view::TouchView;
use crate::app::Rest;
use objc2::rc::Retained;
use objc2::{MainThreadOnly, define_class, msg_send, sel};
use objc2_foundation::{NSRunLoop, NSRunLoopCommonModes};
use objc2_quartz_core::{CADisplayLink, CAFrameRateRange};
use objc2_ui_kit::{
    UIImpactFeedbackGenerator, UIImpactFeedbackStyle, UIRectEdge, UIViewAutoresizing, UIViewController, UIWindow,
    UIWindowScene,
};
use std::cell::{Cell, OnceCell};

/// The frames a second of a menu, and of play, where a rope trails the finger less on a screen that can go faster.
const MENU_RATE: f32 = 60.0;
const PLAY_RATE: f32 = 120.0;

thread_local! {
    static VIEWS: OnceCell<Views> = const { OnceCell::new() };
}

/// The window, display link and haptics. They outlive the scene, which iOS may disconnect and connect again within one
/// process.
pub struct Views {
    window: Retained<UIWindow>,
    touches: Retained<TouchView>,
    link: Retained<CADisplayLink>,
    is_in_play: Cell<bool>,
    haptics: Retained<UIImpactFeedbackGenerator>,
}

/// Runs `action` on the views, or does nothing if no scene has connected yet.
pub fn with(action: impl FnOnce(&Views)) {
    VIEWS.with(|views| views.get().map(action));
}

pub fn show_in(scene: &UIWindowScene) {
    VIEWS.with(|views| {
        let Views { window, touches, .. } = views.get_or_init(|| Views::adopt(scene));
        window.setWindowScene(Some(scene));
        window.makeKeyAndVisible();
        touches.becomeFirstResponder();
    });
}

impl Views {
    fn adopt(scene: &UIWindowScene) -> Self {
        let main = scene.mtm();
        let gl = gl_view(main);
        // A window that is made for a scene follows its size. miniquad's has a fixed frame, which is the screen's.
        let window = UIWindow::initWithWindowScene(UIWindow::alloc(main), scene);
        let touches = TouchView::filling(&window);
        // SAFETY: the class inherits `init`, and has no fields of its own to set.
        let controller: Retained<Controller> = unsafe { msg_send![Controller::alloc(main), init] };
        controller.setView(Some(&touches));

        // A view may belong to one controller only, so it is taken from miniquad's first.
        if let Some(old) = gl.nextResponder().and_then(|next| next.downcast::<UIViewController>().ok()) {
            if let Some(old_window) = gl.window() {
                old_window.setHidden(true);
            }
            old.setView(None);
        }
        window.setRootViewController(Some(&controller));
        touches.addSubview(gl);
        gl.setFrame(touches.bounds());
        gl.setAutoresizingMask(UIViewAutoresizing::FlexibleWidth | UIViewAutoresizing::FlexibleHeight);
        // Touches fall through to our view.
        gl.setUserInteractionEnabled(false);
        // SAFETY: `GLKView` has this property. With it off, UIKit never draws behind our back.
        let () = unsafe { msg_send![gl, setEnableSetNeedsDisplay: false] };

        // SAFETY: the controller has `tick:`, which takes the link.
        let link = unsafe { CADisplayLink::displayLinkWithTarget_selector(&controller, sel!(tick:)) };
        link.setPaused(true);
        // SAFETY: this is the main run loop's own thread, and the mode is Foundation's constant.
        unsafe { link.addToRunLoop_forMode(&NSRunLoop::mainRunLoop(), NSRunLoopCommonModes) };

        #[allow(deprecated, reason = "its replacement needs iOS 17.5")]
        let haptics = UIImpactFeedbackGenerator::initWithStyle(
            UIImpactFeedbackGenerator::alloc(main),
            UIImpactFeedbackStyle::Light,
        );
        Self { window, touches, link, is_in_play: Cell::new(false), haptics }
    }

    /// Shows one of the system's controllers over the game, which goes on drawing behind it.
    pub fn present(&self, controller: &UIViewController) {
        if let Some(root) = self.window.rootViewController() {
            root.presentViewController_animated_completion(controller, true, None);
        }
    }

    pub fn is_presenting(&self) -> bool {
        self.window.rootViewController().is_some_and(|root| root.presentedViewController().is_some())
    }

    /// Takes that place back from a presented controller, because it is what turns three-finger editing off.
    pub fn become_first_responder(&self) {
        self.touches.becomeFirstResponder();
    }

    pub fn start_drawing(&self) {
        self.link.setPaused(false);
    }

    pub fn stop_drawing(&self) {
        self.link.setPaused(true);
    }

    /// Takes effect at the next [`Self::set_resting`], which comes in every frame.
    pub fn set_in_play(&self, is_in_play: bool) {
        self.is_in_play.set(is_in_play);
    }

    pub fn set_resting(&self, rest: Option<Rest>) {
        let rate = match (rest, self.is_in_play.get()) {
            (Some(rest), _) => rest.frame().as_secs_f32().recip().round(),
            (None, false) => MENU_RATE,
            (None, true) => PLAY_RATE,
        };
        let range = CAFrameRateRange { minimum: rate.min(MENU_RATE), maximum: rate, preferred: rate };
        if self.link.preferredFrameRateRange() != range {
            self.link.setPreferredFrameRateRange(range);
        }
    }

    pub fn haptic_tick(&self) {
        self.haptics.impactOccurred();
        // A bank soon follows a knot, and a motor that is kept ready answers sooner.
        self.haptics.prepare();
    }
}

define_class!(
    // SAFETY: `UIViewController` asks nothing of a subclass, and each override has its signature.
    #[unsafe(super(UIViewController))]
    #[thread_kind = MainThreadOnly]
    #[name = "RoundupController"]
    struct Controller;

    impl Controller {
        #[unsafe(method(tick:))]
        fn tick(&self, _: &CADisplayLink) {
            draw_frame(self.mtm());
        }

        // A rope that starts at an edge is ours, and the system takes only a second swipe.
        // The home indicator is left showing, because hiding it is reported to undo this.
        #[unsafe(method(preferredScreenEdgesDeferringSystemGestures))]
        fn deferred_edges(&self) -> UIRectEdge {
            UIRectEdge::All
        }

        #[unsafe(method(prefersStatusBarHidden))]
        fn hides_status_bar(&self) -> bool {
            true
        }
    }
);
