//! The rule files that the player has saved under a name.

use std::fs;
use std::path::{Path, PathBuf};

use super::files::wait_for_folder;
use super::{Storage, StoreError, read_file, write_atomically};
use crate::record::{Json, ReadError, read_rules, write_rules};
use crate::rules::Rules;
use crate::user_text::name_key;

/// The saved house rules, and what was found in the way.
#[derive(Default)]
pub struct HouseRules {
    /// In the order of their files' names, each with its file.
    files: Vec<(PathBuf, Rules)>,
    /// The files that are no rule files.
    pub damaged: Vec<(PathBuf, ReadError)>,
}

impl HouseRules {
    /// The presets, and after them the house rules.
    pub fn with_presets(&self) -> Vec<Rules> {
        Rules::preset_names().filter_map(Rules::preset).chain(self.all().cloned()).collect()
    }

    pub fn all(&self) -> impl Iterator<Item = &Rules> {
        self.files.iter().map(|(_, rules)| rules)
    }

    fn file_named(&self, name: &str) -> Option<&(PathBuf, Rules)> {
        let name = name_key(name);
        self.files.iter().find(|(_, rules)| name_key(rules.name()) == name)
    }

    /// The preset of this name, or else the house rules, in any case.
    pub fn named(&self, name: &str) -> Option<Rules> {
        Rules::preset(name).or_else(|| Some(self.file_named(name)?.1.clone()))
    }
}

impl Storage {
    /// The folder of the house rules.
    pub fn rules_folder(&self) -> PathBuf {
        self.data.join("rules")
    }

    /// Reads the house rules. A file from a later release is passed over.
    pub fn house_rules(&self) -> HouseRules {
        let entries = fs::read_dir(self.rules_folder()).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| super::games::has_json_name(path) && path.is_file());
        paths.sort();
        let mut house = HouseRules::default();
        for path in paths {
            match read_file(&path).map(|bytes| read_rules(&bytes)) {
                Ok(Ok(rules)) => house.files.push((path, rules)),
                Ok(Err(ReadError::LaterVersion(_))) | Err(_) => {}
                Ok(Err(error)) => house.damaged.push((path, error)),
            }
        }
        house
    }

    /// Saves rules under their name, in place of any house rules of that name, and gives the file.
    pub fn save_house_rules(&self, rules: &Rules) -> Result<PathBuf, StoreError> {
        // Two copies could otherwise choose the same free name.
        let _lock = wait_for_folder(&self.data);
        let (path, edited) = match self.house_rules().file_named(rules.name()) {
            Some((path, old)) => (path.clone(), edited_file(path, old, rules)),
            None => (self.free_rule_file(rules.name()), None),
        };
        match write_atomically(&path, &edited.unwrap_or_else(|| write_rules(rules))) {
            Ok(()) => Ok(path),
            Err(error) => Err(StoreError::Io(path, error)),
        }
    }

    /// The word before the name keeps it clear of the names that Windows reserves, such as `con`.
    fn free_rule_file(&self, name: &str) -> PathBuf {
        let letters = name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-");
        let folder = self.rules_folder();
        let numbered = (2..).map(|number| folder.join(format!("house-{letters}-{number}.json")));
        let mut paths = [folder.join(format!("house-{letters}.json"))].into_iter().chain(numbered);
        paths.find(|path| !path.exists()).unwrap_or_default()
    }
}

/// The text of the file that holds `old`, with only what `new` changes.
fn edited_file(path: &Path, old: &Rules, new: &Rules) -> Option<String> {
    let file = Json::parse(&read_file(path).ok()?).ok()?;
    let [old, new] = [old, new].map(|rules| serde_json::from_str(&write_rules(rules)).ok());
    Some(file.changed(&old?, &new?, str::to_owned))
}
