//! What each key does.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// The list of keys on the last line of the screen. It fits in 80 columns.
pub(super) const REMINDER: &str =
    " q quit  space pause  n step  +/- speed  arrows pan  i/o zoom  f fit  r restart";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Quit,
    PlayOrPause,
    Step,
    Faster,
    Slower,
    Pan { right: i64, down: i64 },
    ZoomIn,
    ZoomOut,
    Fit,
    Restart,
}

impl Action {
    pub(super) fn of(key: KeyEvent) -> Option<Self> {
        if key.is_release() {
            return None;
        }
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            return matches!(key.code, KeyCode::Char('c' | 'd')).then_some(Self::Quit);
        }
        let code = key.code.as_char().map_or(key.code, |letter| {
            KeyCode::Char(letter.to_ascii_lowercase())
        });
        Some(match code {
            KeyCode::Char('q') | KeyCode::Esc => Self::Quit,
            KeyCode::Char(' ' | 'p') => Self::PlayOrPause,
            KeyCode::Char('n' | '.') | KeyCode::Enter => Self::Step,
            KeyCode::Char('+' | '=') => Self::Faster,
            KeyCode::Char('-' | '_') => Self::Slower,
            KeyCode::Char('h') | KeyCode::Left => Self::Pan { right: -1, down: 0 },
            KeyCode::Char('l') | KeyCode::Right => Self::Pan { right: 1, down: 0 },
            KeyCode::Char('k') | KeyCode::Up => Self::Pan { right: 0, down: -1 },
            KeyCode::Char('j') | KeyCode::Down => Self::Pan { right: 0, down: 1 },
            KeyCode::Char('i' | ']') => Self::ZoomIn,
            KeyCode::Char('o' | '[') => Self::ZoomOut,
            KeyCode::Char('f') => Self::Fit,
            KeyCode::Char('r') => Self::Restart,
            _ => return None,
        })
    }

    /// Whether this action should interrupt the worker thread while it is computing generations.
    pub(super) fn cuts_a_step_short(self) -> bool {
        matches!(self, Self::PlayOrPause | Self::Slower | Self::Restart)
    }
}
