//! The names of sprites, and the one catalogue of sprite sources that they stand for.

use super::Sprite;
use super::source::SpriteSource;
use crate::content::{RigId, Sheet, content};
use crate::geometry::Rect;
use std::collections::BTreeMap;
use std::sync::LazyLock;

macro_rules! art {
    ($($name:ident)+) => {
        /// The parts of the sheets in `assets/art/`. `SunBadge` is the group `sun-badge`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Art { $($name),+ }
        const ART_NAMES: &[&str] = &[$(stringify!($name)),+];
    };
}

art! {
    Paw LionSketch LionFace SunBadge Sparkle Rope Coil
    StrandDaisy CharmDaisy CharmPinkDaisy KnotDaisy StrandCandy CharmMint CharmLemon KnotCandy StrandRainbow KnotRainbow
    StrandVine CharmLeafLeft CharmLeafRight KnotVine StrandStarlight CharmStar CharmGlint KnotStarlight
    IconHat IconGift Parcel ParcelBox ParcelBand ParcelLid ParcelBow
    IconAlbum IconNote TellBadge TellRing Snore PipEmpty PipRoped Dust LaneArrow Prickles
    Rime FrostFlake IceBehind IceInFront FrayedEnd Quill Footprint SignFrayed
    TubBehind TubInFront Duck Splat RoaringMouth MudPuddle RoaringRock CrossCloud Lightning
    BlossomTree Windmill KeepersHut TowelsAndSoap SudsPail Bubble Acacia SunflowerStand SunflowerTall
    RedBarn GoldMaple RedMaple PumpkinPair Scarecrow Puddle IcePalace IceCrystals
    Bush BushShaded Blossom Daisy DaisyPink Tuft Specks TulipPink TulipCream TulipLilac Fence Pond Reeds Rock
    Butterfly Cloud Bird FarTree FarGate SunSmile Pennant Note ZooGate Trunk Stake
    BushSummer BushAutumn BushAmber BushWinter BushFrosted CrownSummer CrownGold CrownRed Fir PondFrozen Sunflower
    Poppy Wheat Bale Leaf Maple Toadstool Pumpkin Stump Berries Marigold Snowflake Drift Twigs Tracks Snowman Dot
    Dragonfly Lily Ripple Crack SkateTrail Lobes LeafHeap LeafTuft Basket Melon LampPost Glow Lamplight
    IconCalendar IconCopy IconOnward Stamp PawPrint
    Rosette Crown Signpost Mountain GateLeaf IconOn IconUp IconDown IconGames
    EntranceTower EntranceArch EntranceLeaf EntranceWindow EntranceSnow EntranceFlag GallopDust
    FoodBasket FoodBasketBack Gramophone GroomingBrush LiftedPaw ToyBall ToyDrum ToySkateboard ToyTrampoline
    YarnBall BalloonSkin FountainBasin PinwheelStick PinwheelSails BubblePot SoapBubble DrumBarrel
    Logo Star StarSmiling StarSocket Burst Glove SkyDay SkyNight Sun Ring RingEdge Gauge OddMark Raspberry Heart Post
    IconLasso IconPlay IconPause IconMap IconRetry IconGear IconBack IconQuit IconTick IconLock IconFinger
    RibbonTail CloverLeaf SignGraze SignBunch SignStand SignStride
    Treat Drop SignRoll SignPause SignSleep SignRoar SignFile
    BadgeMusic BadgeEffects BadgeHaptics BadgeTap BadgeCalm BadgeText BadgeHand IconLess IconMore IconInfo IconGlobe
    BallHay BallSleeper BallSolid BallStripe BallEight BallLight Burrow BurrowSleeper BushNight DaisyNight
    Lantern Moon Peg
    ScarfDots ScarfStripes ScarfChecks ScarfStar ScarfHeart ScarfPlain
    FamilyDots FamilyStripes FamilyChecks FamilyStar FamilyHeart FamilyPlain
    BossCrown GuardHat SpotFlag Alert Fray Giggle SnackPlate SnackCake
    OrderCard Family HeartSocket HeartFull HomeGate IconUndo SignChase SignEscort SignLure SignCoil SignParade
    FeatHerd FeatCombos FeatHaul FeatKinds FeatStreak FeatWorth
}

impl From<Art> for Sprite {
    fn from(art: Art) -> Self {
        catalogue().art[art as usize]
    }
}

impl Sprite {
    /// Returns the part of a sheet in `assets/art/` that has this id, for art that is chosen by data and not by code.
    pub fn named(id: &str) -> Option<Self> {
        catalogue().by_id.get(id).copied()
    }

    pub fn of_bone(rig: RigId, bone: usize) -> Self {
        Self(catalogue().first_bones[rig.0] + bone)
    }

    /// Returns the tile of thicket that is made of this bush.
    pub(super) fn thicket(self) -> Self {
        Self(catalogue().sources[self.0].thicket.expect("built with a thicket whose bush has no data-thicket"))
    }

    /// Returns the box round its drawing, in its own units and about its pivot.
    pub fn bounds(self) -> Rect {
        catalogue().sources[self.0].bounds
    }
}

pub(super) struct SpriteCatalogue {
    /// Every sprite's source, in the order that they load.
    pub sources: Vec<SpriteSource>,
    /// How many of them the loading screen needs for itself.
    pub first_needed: usize,
    art: Vec<Sprite>,
    by_id: BTreeMap<&'static str, Sprite>,
    first_bones: Vec<usize>,
}

/// Returns the catalogue, which is parsed once, however many atlases are made from it.
pub(super) fn catalogue() -> &'static SpriteCatalogue {
    static CATALOGUE: LazyLock<SpriteCatalogue> = LazyLock::new(SpriteCatalogue::read);
    &CATALOGUE
}

impl SpriteCatalogue {
    fn read() -> Self {
        let mut sources = vec![SpriteSource::solid(), SpriteSource::disc(5.0), SpriteSource::disc(40.0)];
        let first_art = sources.len();
        let mut sheets: Vec<&Sheet> = content().sheets.iter().collect();
        sheets.sort_by_key(|sheet| sheet.name != "loading");
        sources.extend(sheets.iter().copied().flat_map(SpriteSource::of_sheet));
        let mut first_bones = Vec::new();
        for rig in &content().rigs {
            first_bones.push(sources.len());
            sources.extend(SpriteSource::of_sheet(&rig.sheet));
        }

        let parts = sheets.iter().flat_map(|sheet| &sheet.parts);
        for (sprite, part) in (first_art..).zip(parts.clone()) {
            if let Some(usual) = part.usual {
                sources.push(sources[sprite].permanent_copy(usual));
                sources[sprite].stand_in = Some(sources.len() - 1);
            }
            if let Some(floor) = part.thicket {
                sources.push(SpriteSource::thicket_of(&sources[sprite], floor));
                sources[sprite].thicket = Some(sources.len() - 1);
            }
        }

        let ids = parts.map(|part| part.id.as_str());
        let by_id: BTreeMap<&str, Sprite> = ids.zip((first_art..).map(Sprite)).collect();
        let plain: Vec<(String, Sprite)> = by_id.iter().map(|(id, &sprite)| (id.replace('-', ""), sprite)).collect();
        let find = |name: &&str| match plain.iter().find(|(id, _)| id.eq_ignore_ascii_case(name)) {
            Some(&(_, sprite)) => sprite,
            None => panic!("built with no art for {name}"),
        };
        let art = ART_NAMES.iter().map(find).collect();
        Self { sources, first_needed: first_art + sheets[0].parts.len(), art, by_id, first_bones }
    }
}
