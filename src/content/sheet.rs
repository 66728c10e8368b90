//! An SVG file whose top-level groups are sprites, each turning about its `data-pivot`.

use super::Fault;
use glam::Vec2;
use hex::FromHex;
use resvg::usvg::roxmltree;

pub struct Sheet {
    pub name: String,
    pub source: &'static str,
    /// The sheet's parts, from back to front.
    pub parts: Vec<Part>,
}

pub struct Part {
    pub id: String,
    pub pivot: Vec2,
    /// The id of the part that it follows.
    pub parent: Option<String>,
    /// The largest scale that a screen draws it at, and so the one that it is rasterised for.
    pub largest: f32,
    /// Whether the atlas holds it only while a screen needs it.
    pub is_scenery: bool,
    /// For scenery that is mostly seen small, the scale of a copy that the atlas always holds.
    pub usual: Option<f32>,
    /// For a bush that a thicket is made of, the colour of the dark between one and the next.
    pub thicket: Option<[u8; 3]>,
}

impl Sheet {
    pub(super) fn read(name: &str, source: &'static str) -> Result<Self, Fault> {
        let file = format!("{name}.svg");
        let document = roxmltree::Document::parse(source).map_err(|error| Fault::in_file(&file, error))?;
        let groups = document.root_element().children().filter(|node| node.has_tag_name("g"));
        let parts = groups.map(|group| {
            let line = || document.text_pos_at(group.range().start).row as usize;
            Part::read(group).ok_or_else(|| Fault::on_line(&file, line(), "a part needs an id and data-pivot=\"X Y\""))
        });
        Ok(Self { name: name.to_owned(), source, parts: parts.collect::<Result<_, _>>()? })
    }
}

impl Part {
    fn read(group: roxmltree::Node<'_, '_>) -> Option<Self> {
        let (x, y) = group.attribute("data-pivot")?.split_once(' ')?;
        let inherited = |name: &str| group.ancestors().find_map(|node| node.attribute(name));
        Some(Self {
            id: group.attribute("id")?.to_owned(),
            pivot: Vec2::new(x.parse().ok()?, y.parse().ok()?),
            parent: group.attribute("data-parent").map(str::to_owned),
            largest: inherited("data-largest").map_or(Some(1.0), |scale| scale.parse().ok())?,
            is_scenery: inherited("data-scenery") == Some("true"),
            usual: inherited("data-usual").map(str::parse).transpose().ok()?,
            thicket: group
                .attribute("data-thicket")
                .map(|rgb| FromHex::from_hex(rgb.trim_start_matches('#')))
                .transpose()
                .ok()?,
        })
    }
}
