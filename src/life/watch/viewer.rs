//! The state of the viewer: the pattern, the camera, the speed, and the requests from the keyboard.

use std::mem;
use std::ops::ControlFlow;
use std::time::Instant;

use parlor_life::pattern::{Pattern, PatternError};
use parlor_report::life::figure::{short, short_rule};

use super::camera::Camera;
use super::keys::{Action, REMINDER};
use super::palette::Palette;
use super::speed::Speed;
use super::terminal::{Row, Size};
use super::worker::Request;

/// The number of rows at the bottom of the screen, for the status line and the list of keys.
const FOOTER_ROWS: usize = 2;

pub(super) struct Viewer {
    pattern: Pattern,
    palette: Option<Palette>,
    camera: Camera,
    /// The part of the screen that shows cells.
    board: Size,
    /// Until the user pans or zooms, the camera keeps the whole pattern in view.
    is_following: bool,
    is_paused: bool,
    speed: Speed,
    next_frame: Instant,
    steps_asked: u32,
    is_restart_asked: bool,
}

impl Viewer {
    pub(super) fn new(
        pattern: Pattern,
        palette: Option<Palette>,
        screen: Size,
        is_paused: bool,
    ) -> Self {
        let board = board_of(screen);
        Self {
            camera: Camera::fitting(&pattern.extent().unwrap_or_default(), board),
            pattern,
            palette,
            board,
            is_following: true,
            is_paused,
            speed: Speed::INITIAL,
            next_frame: Instant::now() + Speed::INITIAL.frame_time(),
            steps_asked: 0,
            is_restart_asked: false,
        }
    }

    pub(super) fn act(&mut self, action: Action) -> ControlFlow<()> {
        match action {
            Action::PlayOrPause => self.is_paused = !self.is_paused,
            Action::Step => (self.is_paused, self.steps_asked) = (true, self.steps_asked + 1),
            Action::Faster => self.speed = self.speed.faster(),
            Action::Slower => self.speed = self.speed.slower(),
            Action::Pan { right, down } => self.camera.pan(right, down, self.board),
            Action::ZoomIn => self.camera.zoom_in(),
            Action::ZoomOut => self.camera.zoom_out(),
            Action::Fit => self.fit(),
            Action::Restart => (self.is_restart_asked, self.steps_asked) = (true, 0),
            Action::Quit => return ControlFlow::Break(()),
        }
        if matches!(
            action,
            Action::Pan { .. } | Action::ZoomIn | Action::ZoomOut
        ) {
            self.is_following = false;
        }
        ControlFlow::Continue(())
    }

    pub(super) fn resize(&mut self, screen: Size) {
        self.board = board_of(screen);
        if self.is_following {
            self.fit();
        }
    }

    pub(super) fn receive(&mut self, pattern: Pattern) {
        let has_restarted = pattern.generation() < self.pattern.generation();
        self.pattern = pattern;
        let is_cut = |extent| !self.camera.shows(&extent, self.board);
        if self.is_following && (has_restarted || self.pattern.extent().is_some_and(is_cut)) {
            self.fit();
        }
    }

    /// Returns when the next frame is due, unless paused.
    pub(super) fn next_frame(&self) -> Option<Instant> {
        (!self.is_paused).then_some(self.next_frame)
    }

    /// Returns the next request for the worker thread, if any. Call this when the worker is idle.
    pub(super) fn take_request(&mut self) -> Option<Request> {
        let now = Instant::now();
        if mem::take(&mut self.is_restart_asked) {
            Some(Request::Restart)
        } else if self.steps_asked > 0 {
            Some(Request::Advance(mem::take(&mut self.steps_asked).into()))
        } else if self.next_frame().is_some_and(|due| due <= now) {
            self.next_frame = now + self.speed.frame_time();
            Some(Request::Advance(self.speed.generations_per_frame()))
        } else {
            None
        }
    }

    pub(super) fn draw(&self) -> Result<Vec<Row>, PatternError> {
        let pattern = &self.pattern;
        let status = format!(
            " generation {}  population {}  {} {}  zoom {}  {}",
            short(pattern.generation()),
            short(&pattern.population()),
            if self.is_paused { "paused" } else { "running" },
            self.speed.describe(),
            self.camera.describe(),
            short_rule(pattern),
        );
        let width = self.board.columns;
        let board = self
            .camera
            .draw(pattern, self.palette.as_ref(), self.board)?
            .into_iter()
            .map(Row::Plain);
        let footer = [
            Row::Reversed(format!("{status:width$.width$}")),
            Row::Plain(format!("{REMINDER:.width$}")),
        ];
        Ok(board.chain(footer).collect())
    }

    fn fit(&mut self) {
        self.is_following = true;
        if let Some(extent) = self.pattern.extent() {
            self.camera = Camera::fitting(&extent, self.board);
        }
    }
}

fn board_of(screen: Size) -> Size {
    Size {
        columns: screen.columns.max(2),
        rows: screen.rows.saturating_sub(FOOTER_ROWS).max(1),
    }
}
