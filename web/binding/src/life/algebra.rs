//! A pattern as a value that can be moved, turned and combined. The site does not use it.

use parlor_life::pattern::{self, Cells, PatternError, Point, Template};
use parlor_report::life::algebra::{self, CutOptions, ReplaceOptions, StepOptions};
use parlor_report::life::pattern::{PatternOptions, write};
use parlor_report::life::run::RunReport;
use wasm_bindgen::prelude::*;

use super::pattern::call_on_pattern;
use crate::js::{self, Result, call, invalid};

#[wasm_bindgen]
extern "C" {
    /// A `Pattern` that may be left out. wasm-bindgen would free an `Option<Pattern>` argument, so
    /// we ask the object for a copy.
    pub type Optional;

    #[wasm_bindgen(method, catch)]
    fn copy(this: &Optional) -> std::result::Result<Pattern, JsValue>;
}

impl Optional {
    fn pattern(&self) -> Result<Option<pattern::Pattern>> {
        if self.is_null_or_undefined() {
            return Ok(None);
        }
        self.copy()
            .map(|copy| Some(copy.0))
            .or_else(|_| invalid("expected a Pattern"))
    }
}

/// A pattern that never changes. Each method returns a new one, with this one's rule.
#[wasm_bindgen]
pub struct Pattern(pattern::Pattern);

#[wasm_bindgen]
impl Pattern {
    /// Reads a pattern in any format that the command reads, an apgcode, or a soup's id.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Input")] pattern: JsValue,
        #[wasm_bindgen(
            unchecked_optional_param_type = "PatternOptions & RuleFileOptions & WarningOptions"
        )]
        options: JsValue,
    ) -> Result<Self> {
        call_on_pattern(
            &pattern,
            &options,
            |input, options: &PatternOptions, call| {
                Ok(Self(options.read(input, call)?.into_pattern()))
            },
        )
    }

    /// Returns an equal pattern, which can be freed separately.
    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// Returns the pattern after `generations`. If it is stopped, it throws.
    pub fn advance(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Integer")] generations: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ProgressOptions<string>")] options: JsValue,
    ) -> Result<Self> {
        call(
            &[("generations", &generations)],
            &options,
            |options: &StepOptions, call| {
                algebra::advance_quickly(&self.0, &options.generations)
                    .map_or_else(|| algebra::advance(&self.0, options, call), Ok)
            },
        )
        .map(Self)
    }

    /// Moves the cells right by `x` and down by `y`.
    pub fn translate(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Integer")] x: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Integer")] y: JsValue,
    ) -> Result<Self> {
        let by: Point = format!("{}, {}", js::string(&x)?, js::string(&y)?)
            .parse()
            .or_else(invalid)?;
        self.with(Ok(self.0.cells().translated(&by)))
    }

    /// Rotates or reflects the pattern around the cell (0, 0), or around the centre of its grid.
    pub fn orient(
        &self,
        #[wasm_bindgen(unchecked_param_type = "NonNullable<CutOptions['orient']>")] name: JsValue,
    ) -> Result<Self> {
        self.cut("orient", &name)
    }

    /// Keeps the cells in a rectangle. They stay where they are.
    pub fn crop(
        &self,
        #[wasm_bindgen(unchecked_param_type = "NonNullable<CutOptions['crop']>")]
        rectangle: JsValue,
    ) -> Result<Self> {
        self.cut("crop", &rectangle)
    }

    /// Returns the cells of both patterns. A cell that is alive in both gets its state from `other`.
    pub fn union(&self, other: &Self) -> Result<Self> {
        self.with(self.0.cells().union(other.0.cells()))
    }

    /// Keeps the cells that are also alive in `other`.
    pub fn intersection(&self, other: &Self) -> Result<Self> {
        self.with(self.0.cells().intersection(other.0.cells()))
    }

    /// Keeps the cells that are not alive in `other`.
    pub fn difference(&self, other: &Self) -> Result<Self> {
        self.with(self.0.cells().difference(other.0.cells()))
    }

    /// Returns the cells that are alive in exactly one of the patterns.
    #[wasm_bindgen(js_name = symmetricDifference)]
    pub fn symmetric_difference(&self, other: &Self) -> Result<Self> {
        self.with(self.0.cells().symmetric_difference(other.0.cells()))
    }

    /// Puts a copy of `other` at each live cell.
    pub fn convolve(
        &self,
        other: &Self,
        #[wasm_bindgen(unchecked_optional_param_type = "ConvolveOptions")] options: JsValue,
    ) -> Result<Self> {
        call(&[], &options, |options, _| {
            algebra::convolve(&self.0, &other.0, options)
        })
        .map(Self)
    }

    /// Splits the cells into groups. A cell joins a group if it lies in `halo`, moved to a cell of
    /// that group. By default, cells that touch are in one group.
    pub fn components(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Pattern")] halo: &Optional,
    ) -> Result<Vec<Pattern>> {
        let components = algebra::components(&self.0, halo.pattern()?.as_ref())?;
        Ok(components.into_iter().map(Self).collect())
    }

    /// Returns a cell at each (x, y) where `live`, moved by (x, y), is part of this pattern, and
    /// the other cells of `dead`, moved by (x, y), are dead.
    #[wasm_bindgen(js_name = "match")]
    pub fn matches(
        &self,
        live: &Self,
        #[wasm_bindgen(unchecked_optional_param_type = "Pattern")] dead: &Optional,
    ) -> Result<Self> {
        self.with(self.0.cells().matches(&live.template(dead)?))
    }

    /// Removes each copy of `live` that `match` finds, and puts `replacement` there.
    pub fn replace(
        &self,
        live: &Self,
        replacement: &Self,
        #[wasm_bindgen(unchecked_optional_param_type = "Pattern")] dead: &Optional,
        #[wasm_bindgen(unchecked_optional_param_type = "ReplaceOptions")] options: JsValue,
    ) -> Result<Self> {
        let (template, new) = (live.template(dead)?, replacement.0.cells());
        self.with(call(&[], &options, |options: &ReplaceOptions, _| {
            Ok(self
                .0
                .cells()
                .replace(&template, new, options.orientations()))
        })?)
    }

    /// Returns a hash of the cells that does not depend on their position.
    pub fn digest(&self) -> Result<u64> {
        self.0.cells().digest().or_else(invalid)
    }

    /// Returns a hash of the cells that does not depend on their position or orientation.
    pub fn octodigest(&self) -> Result<u64> {
        self.0.cells().octodigest().or_else(invalid)
    }

    /// Returns whether every cell has the same state in both patterns.
    pub fn equals(&self, other: &Self) -> bool {
        self.0.cells() == other.0.cells()
    }

    /// Lists the cells whose state is not 0, by row and then column.
    #[wasm_bindgen(unchecked_return_type = "[x: number, y: number, state: number][]")]
    pub fn cells(&self) -> Result<JsValue> {
        let cells = algebra::list(&self.0)?;
        if cells
            .as_flattened()
            .iter()
            .any(|at| at.unsigned_abs() >> f64::MANTISSA_DIGITS != 0)
        {
            return invalid("a cell is too far from (0, 0) for a JavaScript number");
        }
        js::json(&cells)
    }

    /// Returns the generation, population and bounds.
    #[wasm_bindgen(unchecked_return_type = "RunReport")]
    pub fn report(&self) -> Result<JsValue> {
        js::json(&RunReport::new(&self.0, self.0.generation()))
    }

    /// Returns the text of a file. The default format is RLE, or macrocell for a huge pattern.
    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "PatternFormat")] format: JsValue,
    ) -> Result<String> {
        call(
            &[("format", &format)],
            &JsValue::UNDEFINED,
            |options, call| write(&self.0, options, call),
        )
    }

    fn with(&self, cells: std::result::Result<Cells, PatternError>) -> Result<Self> {
        cells
            .and_then(|cells| self.0.with_cells(cells))
            .map(Self)
            .or_else(invalid)
    }

    fn cut(&self, option: &str, value: &JsValue) -> Result<Self> {
        // An undefined value is passed as text, so that it is refused and not ignored.
        let value = js::string(value)?.into();
        call(
            &[(option, &value)],
            &JsValue::UNDEFINED,
            |cut: &CutOptions, _| cut.apply(&self.0),
        )
        .map(Self)
    }

    fn template(&self, dead: &Optional) -> Result<Template> {
        let dead = dead.pattern()?;
        Template::new(
            self.0.cells().clone(),
            dead.as_ref().map(pattern::Pattern::cells),
        )
        .or_else(invalid)
    }
}
