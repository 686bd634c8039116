//! What a player can ask for. Each screen binds those that it knows.

use crate::rules::{Cell, Outcome, Seat};

/// The direction of an arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Up,
    Down,
    Right,
}

impl Direction {
    /// Columns to the right, and rows down.
    pub fn delta(self) -> (isize, isize) {
        match self {
            Self::Left => (-1, 0),
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Right => (1, 0),
        }
    }
}

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Hover,
    Press,
    Release,
    /// A press of any button but the left one.
    SecondaryPress,
    WheelUp,
    WheelDown,
}

/// What a key or a click means on the screen that gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Go(Direction),
    Accept,
    Back,
    Help,
    Type(char),
    Erase,
    /// Forward or back by one, through fields, pieces or pages.
    Cycle(isize),
    /// Forward or back by a long step.
    LongStep(isize),
    /// The wheel over a part of the screen that scrolls by itself, a notch down or up.
    Scroll(isize),
    First,
    Last,
    /// The mouse on a row of a list, or a point of a graph.
    Item(usize, Gesture),
    /// A click on one of a row's arrows.
    Change(usize, isize),
    /// The mouse on a cell of a seat's field.
    Point(Seat, Cell, Gesture),
    /// A click on the line of the move list that tells of a shot at this cell of a seat's field.
    ListedShot(Seat, Cell),
    /// A key or a click with no meaning here. It still hurries the computer.
    Other,

    LiftCurtain,
    PickUpOrPutDown,
    Rotate,
    Mirror,
    /// Gives the piece in hand a shape that rotating and mirroring can't.
    NextShape,
    RandomFleet,
    Clear,
    Undo,
    Redo,
    EditCoast,

    OpenPrompt,
    /// Adds a cell to the volley, or takes it out.
    Mark,
    /// Passes on a mine's penalty.
    Skip,
    /// Changes the player's own guess about a cell.
    Pencil,
    Hint,
    /// Looks at one's own fleet, when playing side by side.
    Peek,
    LowerCurtain,
    OfferSideBySide,
    SitSideBySide {
        for_good: bool,
    },
    Settings,
    OfferResign,
    Resign,
    Leave,
    Rematch,
    /// Opens the line of chat.
    Chat,
    /// Shows the code, the seats and the chat so far.
    ShowPlayers,
    /// Shows how a tournament stands.
    ShowStandings,
    /// Changes the code that lets guests in.
    NewCode,
    /// Leaves a network game as one that another player has left.
    PutAside,

    /// What the owner of a fleet on paper says to a shot.
    Answer(Outcome),
    /// Chooses an earlier answer, to change it.
    Correct,
    /// Opens the editor for a seat's fleet on paper, to have it checked.
    TypeFleet(Seat),

    Lessons,
    Replay,
    Review,
    /// Saves the game as a GIF.
    Export,
    PlayOrStop,
    Speed(isize),
    NextViewpoint,
    /// Forward or back to the nearest mistake of a review.
    GoToMistake(isize),
    TryAgain,
    /// Shows or hides the true ships in a review.
    ShowShips,
    Delete,
    Confirm,
    OfferHabits,
}

impl Action {
    /// Enter, or a click on a field.
    pub fn picks_a_cell(self) -> bool {
        matches!(self, Self::Accept | Self::Point(.., Gesture::Press))
    }

    /// The mouse only moved over a field, or was let go there.
    pub fn is_hover_or_release(self) -> bool {
        matches!(self, Self::Point(.., Gesture::Hover | Gesture::Release))
    }
}

/// The index `by` steps on among `count` items, wrapping round at either end.
pub fn cycled(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count.max(1) as isize) as usize
}

/// The choice so many steps on from the current one.
pub fn next_choice<T: Copy + PartialEq>(all: &[T], current: T, by: isize) -> T {
    let index = all.iter().position(|&choice| choice == current).unwrap_or(0);
    all.get(cycled(index, by, all.len())).copied().unwrap_or(current)
}
