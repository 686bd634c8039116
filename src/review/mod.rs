//! Grades, luck and statistics of recorded games.
