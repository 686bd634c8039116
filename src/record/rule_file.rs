//! Reading and writing rule files.

use super::json::Json;
use super::{ReadError, json};
use crate::rules::Rules;
use crate::rules::spec::{FORMAT, VERSION};

/// Reads a rule file.
///
/// # Errors
///
/// The file is not a rule file that this version reads, or its rules can't be played.
///
/// # Examples
///
/// ```
/// let rules = seabattle::record::read_rules(br#"{"width": 6, "ships": [{"size": 3, "count": 2}]}"#)?;
/// assert_eq!((rules.width(), rules.height()), (6, 10));
/// # Ok::<(), seabattle::record::ReadError>(())
/// ```
pub fn read_rules(bytes: &[u8]) -> Result<Rules, ReadError> {
    Ok(Rules::from_spec(Json::of_format(bytes, FORMAT, VERSION)?.decode()?, None)?)
}

/// Writes rules as a rule file.
pub fn write_rules(rules: &Rules) -> String {
    json::laid_out(rules.spec())
}
