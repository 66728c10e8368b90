//! The window and what is in it: miniquad's GL view, inside our touch view, under our controller.

use super::touch_view::TouchView;
use crate::platform::window::RESTING_FRAME;
use objc2::rc::Retained;
use objc2::{MainThreadMarker, MainThreadOnly, define_class, msg_send, sel};
use objc2_foundation::{NSRunLoop, NSRunLoopCommonModes};
use objc2_quartz_core::{CADisplayLink, CAFrameRateRange, CAFrameRateRangeDefault};
use objc2_ui_kit::{
    UIImpactFeedbackGenerator, UIImpactFeedbackStyle, UIRectEdge, UIView, UIViewAutoresizing, UIViewController,
    UIWindow, UIWindowScene,
};
use std::cell::OnceCell;

thread_local! {
    static VIEWS: OnceCell<Views> = const { OnceCell::new() };
}

/// The window, display link and haptics. They outlive the scene, which iOS may disconnect and connect again within one
/// process.
pub struct Views {
    window: Retained<UIWindow>,
    link: Retained<CADisplayLink>,
    haptics: Retained<UIImpactFeedbackGenerator>,
}

/// Runs `action` on the views, or does nothing if no scene has connected yet.
pub fn with(action: impl FnOnce(&Views)) {
    VIEWS.with(|views| views.get().map(action));
}

pub fn show_in(scene: &UIWindowScene) {
    VIEWS.with(|views| {
        let window = &views.get_or_init(|| Views::adopt(scene)).window;
        window.setWindowScene(Some(scene));
        window.setFrame(scene.screen().bounds());
        window.makeKeyAndVisible();
    });
}

/// Returns miniquad's `GLKView`.
pub fn gl_view(_: MainThreadMarker) -> &'static UIView {
    // SAFETY: it is made before any scene connects or any frame is drawn, and is never released.
    unsafe { &*miniquad::window::apple_view().cast() }
}

/// Runs one frame of the game and presents it. Never call it from inside a frame.
pub fn draw_frame(main: MainThreadMarker) {
    // SAFETY: `GLKView` has this method, which takes and returns nothing.
    unsafe { msg_send![gl_view(main), display] }
}

impl Views {
    fn adopt(scene: &UIWindowScene) -> Self {
        let main = scene.mtm();
        let gl = gl_view(main);
        let window = gl.window().unwrap_or_else(|| UIWindow::initWithWindowScene(UIWindow::alloc(main), scene));
        let touches = TouchView::filling(&scene.screen());
        // SAFETY: the class inherits `init`, and has no fields of its own to set.
        let controller: Retained<Controller> = unsafe { msg_send![Controller::alloc(main), init] };
        controller.setView(Some(&touches));

        // A view may belong to one controller only, so it is taken from miniquad's first.
        let old_controller = window.rootViewController();
        window.setRootViewController(Some(&controller));
        if let Some(old) = old_controller {
            old.setView(None);
        }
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
        Self { window, link, haptics }
    }

    pub fn start_drawing(&self) {
        self.link.setPaused(false);
    }

    pub fn stop_drawing(&self) {
        self.link.setPaused(true);
    }

    pub fn set_resting(&self, is_resting: bool) {
        let rate = RESTING_FRAME.as_secs_f32().recip().round();
        let slow = CAFrameRateRange { minimum: rate, maximum: rate, preferred: rate };
        // SAFETY: it is the framework's own constant.
        let range = if is_resting { slow } else { unsafe { CAFrameRateRangeDefault } };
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
