//! Decodes text files as people save them, and points at the place where one goes wrong.
