//! What a picture shows, and at what scale.

use std::str::FromStr;

use parlor_life::ParseError;
use parlor_life::pattern::{Bounds, Pattern, View};

use super::layout::{Layout, MIN_SIZE};

/// The most frames in a GIF. That is over ten minutes of animation.
pub(crate) const MAX_FRAMES: u16 = 10_000;

const MAX_CELL_SIZE: i64 = 256;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Pictures")]
pub(crate) struct PictureFlags {
    /// Show this rectangle of cells, given as X,Y,WIDTH,HEIGHT; `all` shows every live cell [default:
    /// the live cells, except a few distant ones]
    #[arg(long, value_name = "REGION", allow_hyphen_values = true)]
    region: Option<Region>,

    /// Scale the cells to fit in a square of this size
    #[arg(long, value_name = "PIXELS", default_value_t = 640)]
    #[arg(value_parser = clap::value_parser!(u16).range(MIN_SIZE as i64..=View::MAX_SIDE as i64))]
    pub(crate) size: u16,

    /// Draw each cell this large; the size of the picture then depends on the pattern
    #[arg(long, value_name = "PIXELS", conflicts_with = "size")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_CELL_SIZE))]
    cell_size: Option<u16>,

    /// The maximum number of frames in a GIF; in a longer run, the frames are evenly spaced
    #[arg(
        long,
        value_name = "N",
        default_value_t = 101,
        conflicts_with = "every"
    )]
    #[arg(value_parser = clap::value_parser!(u16).range(2..=i64::from(MAX_FRAMES)))]
    pub(crate) frames: u16,
}

#[derive(Clone, Debug)]
enum Region {
    All,
    Rectangle(Bounds),
}

impl FromStr for Region {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("all") {
            return Ok(Self::All);
        }
        text.parse().map(Self::Rectangle)
    }
}

impl PictureFlags {
    /// Rejects invalid flags before the run starts, so that the user does not wait for the error.
    pub(crate) fn check(&self, has_picture: bool) -> anyhow::Result<()> {
        anyhow::ensure!(
            has_picture || self.region.is_none() && self.cell_size.is_none(),
            "--region and --cell-size are for a picture: add -o with a name that ends in .png, .svg or .gif"
        );
        if let Some(Region::Rectangle(bounds)) = &self.region {
            self.layout(bounds)?;
        }
        Ok(())
    }

    /// Returns the region to show for one generation, or `None` if there is nothing to show.
    pub(crate) fn extent(&self, pattern: &Pattern) -> Option<Bounds> {
        match &self.region {
            None => pattern.action(),
            Some(Region::All) => pattern.extent(),
            Some(Region::Rectangle(bounds)) => Some(bounds.clone()),
        }
    }

    pub(super) fn layout(&self, extent: &Bounds) -> anyhow::Result<Layout> {
        match self.cell_size {
            Some(cell_size) => Layout::with_cell_size(extent, cell_size.into()),
            None => Ok(Layout::new(extent, self.size.into())),
        }
    }
}
