//! The public library: the rules, and the readers and writers of the file formats.

#![cfg(test)]

mod answers;
mod boards;
mod classic;
mod fixtures;
mod fleets;
mod forms;
mod grid;
mod properties;
mod rule_files;
mod shorthand;
mod transcript_styles;
mod transcripts;
mod variants;
mod version_2;
