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
    /// Whether its props give light after dusk.
    pub is_lit: bool,
    pub air: Option<Weather>,
}

impl Setting {
    pub fn of(scene: Scene) -> &'static Self {
        static SETTINGS: LazyLock<BTreeMap<Scene, Setting>> = LazyLock::new(|| {
            from_ron("scenes.ron", include_str!("../../../../assets/scenes.ron"))
                .unwrap_or_else(|fault| panic!("built with a faulty asset: {fault}"))
        });
        SETTINGS.get(&scene).unwrap_or_else(|| panic!("built with no {scene:?} in scenes.ron"))
    }
}

/// Returns a part of `assets/art/ground.svg`.
pub fn part(id: &str) -> Sprite {
    Sprite::named(id).unwrap_or_else(|| panic!("built with no art for {id}"))
}
