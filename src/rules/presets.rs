//! The rule files that are built in.

use std::sync::OnceLock;

use super::Rules;
use super::keyword::normalised;

macro_rules! files {
    ($($name:literal),+) => {
        [$(($name, include_str!(concat!("../../assets/presets/", $name, ".json")))),+]
    };
}

#[rustfmt::skip]
const FILES: [(&str, &str); 17] = files![
    "classic", "five-ships", "western", "boats", "bent", "volley", "salvo", "mines",
    "mines-touching", "submarine", "grand", "grand-18", "trio", "trio-both", "pairs", "land-and-sea",
    "junior"
];

static PARSED: [OnceLock<Rules>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

fn load(index: usize) -> Rules {
    let parse = || {
        let spec = serde_json::from_str(FILES[index].1).expect("a built-in rule file is JSON");
        Rules::from_spec(spec, Some(FILES[index].0)).expect("a built-in rule file is valid")
    };
    PARSED[index].get_or_init(parse).clone()
}

impl Rules {
    /// The rules that most people know.
    pub fn classic() -> Self {
        load(0)
    }

    /// The preset of this name, in any case.
    pub fn preset(name: &str) -> Option<Self> {
        let name = normalised(name);
        Self::preset_names().position(|preset| preset == name).map(load)
    }

    /// The names of all presets, `classic` first.
    pub fn preset_names() -> impl Iterator<Item = &'static str> {
        FILES.iter().map(|&(name, _)| name)
    }
}
