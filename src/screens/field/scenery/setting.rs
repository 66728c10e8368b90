//! What each scene is made of, as `assets/scenes.ron` has it. That file says what each field means.

use super::hedges::Border;
use super::lawn::Floor;
use super::props::Prop;
use super::sky::Sky;
use crate::content::{Scene, from_ron};
use crate::paint::{Colour, Sprite};
use crate::screens::backdrop::Weather;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

static SETTINGS: LazyLock<BTreeMap<Scene, Setting>> = LazyLock::new(|| {
    from_ron("scenes.ron", include_str!("../../../../assets/scenes.ron"))
        .unwrap_or_else(|fault| panic!("built with a faulty asset: {fault}"))
});

/// What a scene leaves out is as its season has it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setting {
    pub ground: Option<Colour>,
    pub floor: Vec<Floor>,
    pub border: Option<Border>,
    pub sky: Option<Sky>,
    pub props: Vec<Prop>,
    pub boat: Option<Sprite>,
    /// Whether it is drawn as night, and its props give light on a day with dusk.
    pub is_lit: bool,
    pub air: Option<Weather>,
}

impl Setting {
    pub fn of(scene: Scene) -> &'static Self {
        SETTINGS.get(&scene).unwrap_or_else(|| panic!("built with no {scene:?} in scenes.ron"))
    }
}

#[cfg(test)]
mod tests {
    use super::super::plot::Plot;
    use super::super::props::HEADROOM;
    use super::*;

    #[test]
    fn nothing_in_a_sky_is_under_the_hud() {
        let field = Plot { is_turned: false }.field();
        let skies = SETTINGS.iter().filter_map(|(scene, setting)| Some((scene, setting.sky.as_ref()?)));
        let rises = skies.flat_map(|(scene, sky)| sky.far_boxes(field).map(move |it| (scene, field.min.y - it.min.y)));
        let (hidden, seen): (Vec<_>, Vec<_>) = rises.partition(|&(_, rise)| rise > HEADROOM);
        assert!(hidden.is_empty() && !seen.is_empty(), "{hidden:?}");
    }
}
