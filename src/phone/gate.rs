//! Who may come in. It is asked before a request gets anywhere near the game.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use hyper::StatusCode;
use rand::rngs::SysRng;
use rand::{RngExt, SeedableRng};
use sha2::{Digest, Sha256};

use crate::ai::Rng;
use crate::net::{Address, NetError};
use crate::pool::lock;
use crate::store::Holder;

/// No two of these are mistaken for each other when they are read off a screen.
const CODE_LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
const CODE_LENGTH: usize = 6;
/// An address that has tried so many wrong codes waits until a minute after the first of them.
const MOST_WRONG_CODES: usize = 10;
const PENALTY: Duration = Duration::from_secs(60);
/// While so many addresses are guessing, any other waits too.
const MOST_GUESSERS: usize = 256;
/// A secret is so many hexadecimal digits, which are 128 bits.
const SECRET_DIGITS: usize = 32;

/// Why a request is not served: its status, and the catalog's key for the reason.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Barred(pub StatusCode, pub &'static str);

pub const WRONG_CODE: Barred = Barred(StatusCode::NOT_FOUND, "barred.code");
const TOO_MANY_CODES: Barred = Barred(StatusCode::TOO_MANY_REQUESTS, "barred.guessing");
const OTHER_SITE: Barred = Barred(StatusCode::FORBIDDEN, "barred.site");

pub struct Gate {
    code: String,
    own_name: Option<String>,
    /// The keys of the phones that have seats.
    seated: Mutex<Vec<String>>,
    /// By address: when its wrong codes began, and how many there have been.
    guessers: Mutex<HashMap<IpAddr, (Instant, usize)>>,
}

pub fn new_code() -> Result<String, NetError> {
    let mut rng = Rng::try_from_rng(&mut SysRng).map_err(|_| NetError::NoRandomness)?;
    let mut letter = || char::from(CODE_LETTERS[rng.random_range(0..CODE_LETTERS.len())]);
    Ok((0..CODE_LENGTH).map(|_| letter()).collect())
}

/// What a phone's secret is known by here, so that the secret itself is kept nowhere.
pub fn key_of(secret: &str) -> Option<String> {
    let is_sound =
        secret.len() == SECRET_DIGITS && secret.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_sound.then(|| hex::encode(Sha256::digest(secret)))
}

impl Gate {
    pub fn new(code: &str, own_name: Option<String>) -> Self {
        Self { code: code.into(), own_name, seated: Mutex::default(), guessers: Mutex::default() }
    }

    pub fn admit(&self, holders: &[Holder]) {
        let key = |holder: &Holder| match holder {
            Holder::Key(key) => Some(key.clone()),
            _ => None,
        };
        *lock(&self.seated) = holders.iter().filter_map(key).collect();
    }

    pub fn is_seated(&self, key: Option<&String>) -> bool {
        key.is_some_and(|key| lock(&self.seated).contains(key))
    }

    /// Refuses what another site has made a browser send. Such a site can point a name of its own
    /// at this machine, so the host must be a number, or a name that is known to be ours.
    pub fn check_site(&self, host: Option<&str>, origin: Option<&str>) -> Result<(), Barred> {
        let host = host.ok_or(OTHER_SITE)?;
        let address = Address::parse(host).ok_or(OTHER_SITE)?;
        let is_ours = |name: &str| name.eq_ignore_ascii_case(address.host());
        let is_known = address.host().parse::<IpAddr>().is_ok()
            || is_ours("localhost")
            || self.own_name.as_deref().is_some_and(is_ours);
        let is_own_page = origin.is_none_or(|origin| origin.strip_prefix("http://") == Some(host));
        if is_known && is_own_page { Ok(()) } else { Err(OTHER_SITE) }
    }

    /// Once an address has guessed too often, even the right code is refused to all but the seated.
    pub fn check_code(
        &self,
        code: &str,
        from: IpAddr,
        is_seated: bool,
        now: Instant,
    ) -> Result<(), Barred> {
        let is_right = code.eq_ignore_ascii_case(&self.code);
        let mut guessers = lock(&self.guessers);
        guessers.retain(|_, (since, _)| now < *since + PENALTY);
        let must_wait = match guessers.get(&from) {
            Some(&(_, guesses)) => guesses >= MOST_WRONG_CODES,
            None => guessers.len() >= MOST_GUESSERS,
        };
        if is_right && (is_seated || !must_wait) {
            return Ok(());
        }
        if must_wait {
            return Err(TOO_MANY_CODES);
        }
        // Browsers ask for icons and the like by themselves, and that is no guess.
        if code.len() == self.code.len() {
            guessers.entry(from).or_insert((now, 0)).1 += 1;
        }
        Err(WRONG_CODE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guessing_shuts_out_only_the_guesser_and_only_for_a_minute() {
        let (gate, now) = (Gate::new("abc234", None), Instant::now());
        let [guesser, other] = ["10.0.0.2", "10.0.0.3"].map(|ip| ip.parse().unwrap());
        for _ in 0..MOST_WRONG_CODES {
            assert_eq!(gate.check_code("abc235", guesser, false, now), Err(WRONG_CODE));
        }
        assert_eq!(gate.check_code("abc234", guesser, false, now), Err(TOO_MANY_CODES));
        assert_eq!(gate.check_code("abc234", guesser, true, now), Ok(()));
        assert_eq!(gate.check_code("ABC234", other, false, now), Ok(()));
        assert_eq!(gate.check_code("abc234", guesser, false, now + PENALTY), Ok(()));
    }
}
