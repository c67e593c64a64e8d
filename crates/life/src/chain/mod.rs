//! Longest Hamiltonian chains of live cells.
