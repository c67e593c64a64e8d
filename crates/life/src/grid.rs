//! A bit-packed rectangle of cells.
