//! The stack of screens, and the way of input to the top one.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Alignment, Margin, Position, Rect, Size};

use super::action::{Action, Direction, Gesture};
use super::canvas::{Canvas, DrawReport, centred};
use super::context::{Context, Notice};
use super::guards::TwoClicks;
use super::input::UserInput;
use super::keys::{Binding, Typing, action_for};
use super::screens::{Screen, Step, TextPage, first_screens};
use super::widgets::bars::key_bar;
use crate::net::LONGEST_CHAT;
use crate::opening::Opening;
use crate::store::settings::Clicks;

const SMALLEST_SCREEN: Size = Size::new(40, 16);
/// More than any coordinate has.
const LONGEST_PASTE: usize = 64;

/// The whole interface. Only the top screen is drawn and gets input.
pub struct App {
    pub context: Context,
    screens: Vec<Screen>,
    two_clicks: TwoClicks,
}

impl App {
    /// Opens the screens that a command starts with, or says why it can't.
    pub fn new(mut context: Context, opening: Opening) -> Result<Self, String> {
        context.now = Instant::now();
        let screens = first_screens(opening, &mut context)?;
        Ok(Self { context, screens, two_clicks: TwoClicks::default() })
    }

    /// Whether any screen is still open.
    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// When a screen next changes by itself.
    pub fn deadline(&self) -> Option<Instant> {
        let deadlines = self.screens.iter().filter_map(|screen| screen.deadline(&self.context));
        let on_top = self.screens.last()?.deadline(&self.context);
        // A screen beneath may let its deadline pass, and that must not wake the loop for ever.
        deadlines.filter(|&time| time > self.context.now).chain(on_top).min()
    }

    /// Whether the top screen waits for work on another thread.
    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.is_busy(self.context.now))
    }

    fn bindings(&self) -> Vec<Binding> {
        let Some(screen) = self.screens.last() else { return Vec::new() };
        let mut bindings = screen.bindings(&self.context);
        if screen.has_help() {
            let typing = screen.typing(&self.context);
            let by_function_key = || Binding::new(KeyCode::F(1), Action::Help, "key-help");
            let help = if typing == Typing::Name { by_function_key() } else { Binding::help() };
            bindings.insert(bindings.len().saturating_sub(1), help);
        }
        bindings
    }

    /// Gives the top screen an input that was read at the time `at`.
    pub fn handle(&mut self, input: UserInput, at: Instant) {
        let Some(screen) = self.screens.last() else { return };
        self.context.now = at;
        // The window is too small, and nobody should fire at a field that they can't see.
        if let Some(needed) = self.context.drawn.needs {
            if matches!(input, UserInput::Key(KeyCode::Esc)) && has_way_back(needed) {
                self.act(Action::Back);
            }
            return;
        }
        let typing = screen.typing(&self.context);
        let needs_two_clicks = (self.context.settings.clicks == Clicks::Two
            || screen.wants_two_clicks())
            && screen.fires_on_a_click();
        let mut actions = match input {
            UserInput::Key(key) => {
                vec![action_for(key, &self.bindings(), typing, self.context.settings.keys)]
            }
            UserInput::Paste(text) => {
                // One character too many lets the line of chat say that it is full.
                let longest = if typing == Typing::Name { LONGEST_CHAT + 1 } else { LONGEST_PASTE };
                let typed = text.trim().chars().filter(|c| !c.is_control()).take(longest);
                [Action::OpenPrompt].into_iter().chain(typed.map(Action::Type)).collect()
            }
            UserInput::Mouse(gesture, at) => self.mouse_action(gesture, at).into_iter().collect(),
        };
        if needs_two_clicks {
            actions =
                actions.into_iter().filter_map(|action| self.two_clicks.filter(action)).collect();
        } else {
            self.two_clicks.forget();
        }
        for action in actions {
            // A held key would otherwise save the same GIF over and over.
            if action == Action::Export && matches!(self.context.notice, Some(Notice::Exported(_)))
            {
                continue;
            }
            let keeps_notice = match action {
                Action::Item(_, gesture) | Action::Point(.., gesture) => gesture != Gesture::Press,
                _ => false,
            };
            if !keeps_notice {
                self.context.notice = None;
            }
            self.act(action);
        }
    }

    /// What the mouse means at a place. Off the fields, the wheel acts as the up and down arrows.
    fn mouse_action(&self, gesture: Gesture, at: Position) -> Option<Action> {
        let under_mouse = self.context.drawn.action_at(at, gesture);
        match (gesture, under_mouse) {
            (_, Some(Action::Point(..) | Action::Scroll(_))) => under_mouse,
            (Gesture::WheelUp, _) => Some(Action::Go(Direction::Up)),
            (Gesture::WheelDown, _) => Some(Action::Go(Direction::Down)),
            (Gesture::Press | Gesture::SecondaryPress, None) => Some(Action::Other),
            _ => under_mouse,
        }
    }

    fn act(&mut self, action: Action) {
        let Some(screen) = self.screens.last_mut() else { return };
        let step = if action == Action::Help {
            let help = screen.help(self.context.locale());
            let rules = screen.legend_rules().cloned();
            Step::Open(TextPage::help(&self.context, &self.bindings(), rules.as_ref(), help).into())
        } else {
            screen.act(action, &mut self.context)
        };
        self.follow(step);
    }

    /// Lets the screens catch up with the clock and with finished work.
    pub fn tick(&mut self, now: Instant) {
        self.context.now = now;
        let Some((top, beneath)) = self.screens.split_last_mut() else { return };
        for screen in beneath {
            screen.tick_in_background(&mut self.context);
        }
        top.tick(&mut self.context);
        if let Some(next) = top.successor(&mut self.context) {
            *top = next;
        }
        self.context.show_storage_notices();
    }

    /// Hides any private fleet, because someone else may be at the keyboard now.
    pub fn cover(&mut self, now: Instant) {
        self.context.now = now;
        for screen in &mut self.screens {
            screen.cover(&mut self.context);
        }
    }

    fn follow(&mut self, step: Step) {
        match step {
            Step::Stay => {}
            Step::Open(screen) => self.screens.push(screen),
            Step::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Step::Close => {
                self.screens.pop();
                if let Some(screen) = self.screens.last_mut() {
                    screen.on_return(&mut self.context);
                }
            }
            Step::Answer(action) => {
                self.follow(Step::Close);
                self.act(action);
            }
        }
    }

    /// Draws a frame, and keeps what the next input needs to know of it.
    pub fn show(&mut self, buffer: &mut Buffer) {
        self.context.drawn = self.draw(buffer);
    }

    fn draw(&self, buffer: &mut Buffer) -> DrawReport {
        let mut canvas = Canvas::new(buffer, &self.context.look);
        let screen = canvas.area();
        if screen.width < SMALLEST_SCREEN.width || screen.height < SMALLEST_SCREEN.height {
            canvas.drawn.needs = Some(SMALLEST_SCREEN);
        } else if let Some(top) = self.screens.last() {
            let body = Rect { height: screen.height - 1, ..screen };
            top.draw(&mut canvas, body, &self.context);
            key_bar(&mut canvas, Rect { y: body.bottom(), height: 1, ..screen }, &self.bindings());
        }
        let locale = self.context.locale();
        let palette = canvas.palette;
        if let Some(needed) = canvas.drawn.needs {
            canvas.fill(screen, palette.page);
            let key = if has_way_back(needed) { "too-small-back" } else { "too-small-quit" };
            let (width, height) = (u32::from(needed.width), u32::from(needed.height));
            let notice = t!(locale, key, width = width, height = height);
            let mut area =
                centred(screen, screen.width, canvas.wrap(&notice, screen.width).len() as u16);
            canvas.paragraph(&mut area, &notice, palette.strong, Alignment::Center);
        } else if let Some(notice) = &self.context.notice {
            let (text, style) = match notice {
                Notice::Warning(text) => (text, palette.wound),
                Notice::Exported(text) => (text, palette.selected),
            };
            let rows = canvas.wrap(text, screen.width - 2).len().min(5) as u16;
            let banner = Rect { height: rows, ..screen };
            canvas.fill(banner, style);
            canvas.paragraph(&mut banner.inner(Margin::new(1, 0)), text, style, Alignment::Left);
        }
        canvas.drawn
    }
}

/// Whether going back would show anything. It would not if the window is too small for any screen.
fn has_way_back(needed: Size) -> bool {
    needed != SMALLEST_SCREEN
}
