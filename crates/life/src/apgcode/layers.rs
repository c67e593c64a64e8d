//! The codes of objects in Generations rules, as lifelib writes them.
//!
//! Such a code has several *layers*, with `_` between them. Each layer is in extended Wechsler
//! form, and all are measured from the same corner. Empty layers at the end are left out.
//!
//! | Layer | Cells |
//! |---|---|
//! | 0 | the live cells |
//! | 1 | the dying cells |
//! | 2, 3, … | the bits of a counter: how many more generations a dying cell stays |

use rustc_hash::FxHashMap;

use super::wechsler;

/// The number of layers that 256 states need.
pub(crate) const MAX_LAYERS: usize = 10;

/// Encodes cells, given as for [`wechsler::encode`] and with their states. `states` is the number
/// of states in the rule. With two states, there is one layer.
pub(crate) fn encode(cells: &[((u32, u32), u8)], states: usize) -> String {
    let layers_of = |state: u8| match usize::from(state) {
        1 => 1,
        dying => (states - 1 - dying) << 2 | 2,
    };
    let used = (cells.iter()).fold(1, |all, &(_, state)| all | layers_of(state));
    let mut layers = (0..=used.ilog2()).map(|layer| {
        let cells = cells
            .iter()
            .filter(|cell| layers_of(cell.1) >> layer & 1 == 1);
        match wechsler::encode(cells.map(|cell| cell.0)) {
            text if text.is_empty() => "0".to_owned(),
            text => text,
        }
    });
    let first = layers.next().expect("there is a layer 0");
    layers.fold(first, |text, layer| text + "_" + &layer)
}

/// Decodes valid `text` of at most [`MAX_LAYERS`] layers. Returns each cell with its state, which is
/// `None` if the cell's layers mean no state of a Generations rule with `states` states.
pub(super) fn decode(text: &str, states: usize) -> impl Iterator<Item = ((i64, i64), Option<u8>)> {
    let mut cells = FxHashMap::<_, usize>::default();
    for (layer, text) in text.split('_').enumerate() {
        for cell in wechsler::cells(text) {
            *cells.entry(cell).or_default() |= 1 << layer;
        }
    }
    cells.into_iter().map(move |(cell, layers)| {
        let state = match (layers & 3, layers >> 2) {
            (1, 0) => Some(1),
            (2, counter) if counter + 2 < states => Some((states - 1 - counter) as u8),
            _ => None,
        };
        (cell, state)
    })
}
