//! The site's keys, and the learners' tokens that they sign.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use ring::hmac;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::service::classes::member::Member;
use crate::service::moment::Moment;
use crate::service::{lock, random_bytes};

pub const KEY_VARIABLE: &str = "GRADER_API_KEY";
const KEY_FILE: &str = "api-key";
const MIN_SAFE_KEY_LENGTH: usize = 16;
/// `{"alg":"HS256","typ":"JWT"}`.
const TOKEN_HEADER: &str = "eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9";
/// Takes the header's place in a token that opens only attachments.
const FILES_HEADER: &str = "files";

pub struct Keys {
    /// None where the environment gives the keys.
    file: Option<PathBuf>,
    /// From the store. Without it, a token would let its holder try guesses at the key offline.
    salt: hmac::Key,
    /// Newest first.
    current: Mutex<Vec<String>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Claims {
    #[serde(rename = "sub")]
    pub learner: String,
    /// None opens every problem.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lessons: Option<Vec<String>>,
    /// It then reaches only this class, and its submissions belong to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
    /// In a sign-in link that an instructor hands out, the member's `link`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    /// An instructor's own token, which makes classes and reaches all that she teaches.
    #[serde(default, rename = "account", skip_serializing_if = "std::ops::Not::not")]
    pub is_account: bool,
    /// In `class`, as the store has it at this request.
    #[serde(skip)]
    pub member: Option<Member>,
    /// Both in seconds, with their fraction.
    iat: f64,
    exp: f64,
    /// Random, so that no two tokens are the same.
    #[serde(default)]
    jti: String,
    /// Of the signed text. The store knows a token by it.
    #[serde(skip)]
    pub hash: String,
    /// These claims as the token spelt them.
    #[serde(skip)]
    encoded: String,
}

impl Claims {
    pub fn of(learner: &str) -> Self {
        Self { learner: learner.to_owned(), ..Self::default() }
    }

    pub fn limited_to(self, lessons: Option<Vec<String>>, class: Option<String>) -> Self {
        Self { lessons, class, ..self }
    }

    pub fn of_link(class: &str, member: &Member) -> Self {
        Self { class: Some(class.to_owned()), link: Some(member.link.clone()), ..Self::of(&member.learner) }
    }

    pub fn of_account(instructor: &str) -> Self {
        Self { is_account: true, ..Self::of(instructor) }
    }

    pub fn issued(&self) -> Moment {
        Moment((self.iat * 1e6).round() as i64)
    }

    pub fn expires(&self) -> Moment {
        Moment((self.exp * 1e6).round() as i64)
    }
}

impl Keys {
    /// Makes a key at the first start, unless the environment gives one.
    pub(in crate::service) fn open(data: &Path, salt: &str) -> Result<Self> {
        let (file, current) = match from_environment() {
            Some(keys) => (None, keys),
            None => {
                let file = key_file(data);
                (Some(file.clone()), split(&read_or_make(&file, new_key)?))
            }
        };
        ensure!(!current.is_empty(), "{} holds no key; delete it to get a new one", key_file(data).display());
        if current.iter().any(|key| key.len() < MIN_SAFE_KEY_LENGTH) {
            tracing::warn!("a key of fewer than {MIN_SAFE_KEY_LENGTH} characters could be guessed");
        }
        Ok(Self { file, salt: hmac::Key::new(hmac::HMAC_SHA256, salt.as_bytes()), current: Mutex::new(current) })
    }

    pub(in crate::service) fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Reads a changed key file. One that is empty or unreadable changes nothing.
    pub(in crate::service) fn reload(&self) {
        let Some(Ok(text)) = self.file.as_deref().map(read) else { return };
        let (keys, mut current) = (split(&text), lock(&self.current));
        if !keys.is_empty() && keys != *current {
            tracing::info!(count = keys.len(), "the keys have changed");
            *current = keys;
        }
    }

    pub(in crate::service) fn is_site_key(&self, offered: &str) -> bool {
        // Hashes compare in constant time.
        let offered = blake3::hash(offered.as_bytes());
        lock(&self.current).iter().any(|key| blake3::hash(key.as_bytes()) == offered)
    }

    /// A JSON Web Token, signed with a key derived from the newest one.
    pub(in crate::service) fn mint(&self, claims: Claims, lifetime: Duration) -> String {
        let iat = Moment::now().0 as f64 / 1e6;
        let (exp, jti) = (iat + lifetime.as_secs_f64(), BASE64.encode(random_bytes::<9>()));
        let claims = Claims { iat, exp, jti, ..claims };
        self.sign(TOKEN_HEADER, &BASE64.encode(serde_json::json!(claims).to_string()))
    }

    /// For an address, since a picture's request has no header. It is no bearer token.
    pub(in crate::service) fn mint_for_files(&self, claims: &Claims) -> String {
        self.sign(FILES_HEADER, &claims.encoded)
    }

    fn sign(&self, header: &str, claims: &str) -> String {
        let signed = format!("{header}.{claims}");
        let signature = hmac::sign(&self.signing_key(&lock(&self.current)[0]), signed.as_bytes());
        format!("{signed}.{}", BASE64.encode(signature))
    }

    /// What a token says, if a current key signed it. It may have expired.
    pub(in crate::service) fn verify(&self, token: &str) -> Option<Claims> {
        self.verify_with(TOKEN_HEADER, token)
    }

    pub(in crate::service) fn verify_for_files(&self, token: &str) -> Option<Claims> {
        self.verify_with(FILES_HEADER, token)
    }

    fn verify_with(&self, header: &str, token: &str) -> Option<Claims> {
        let claims = self.signed_part(header, token)?;
        // The same for both kinds, so that signing out voids both.
        let hash = blake3::hash(format!("{TOKEN_HEADER}.{claims}").as_bytes()).to_string();
        Some(Claims { hash, encoded: claims.to_owned(), ..serde_json::from_slice(&BASE64.decode(claims).ok()?).ok()? })
    }

    /// Signs a value that a browser carries for us. It is not secret, and it is no token.
    pub(in crate::service) fn seal(&self, purpose: &str, value: &impl Serialize, lifetime: Duration) -> String {
        self.sign(purpose, &BASE64.encode(serde_json::json!([Moment::now().after(lifetime).0, value]).to_string()))
    }

    /// None where it is not ours, is for another purpose, or has expired.
    pub(in crate::service) fn unseal<T: DeserializeOwned>(&self, purpose: &str, text: &str) -> Option<T> {
        let (expires_at, value) =
            serde_json::from_slice(&BASE64.decode(self.signed_part(purpose, text)?).ok()?).ok()?;
        (Moment::now() < Moment(expires_at)).then_some(value)
    }

    fn signed_part<'a>(&self, header: &str, token: &'a str) -> Option<&'a str> {
        let (signed, signature) = token.rsplit_once('.')?;
        let signature = BASE64.decode(signature).ok()?;
        let signs = |key: &String| hmac::verify(&self.signing_key(key), signed.as_bytes(), &signature).is_ok();
        Some(signed.split_once('.').filter(|(own, _)| *own == header && lock(&self.current).iter().any(signs))?.1)
    }

    fn signing_key(&self, key: &str) -> hmac::Key {
        hmac::Key::new(hmac::HMAC_SHA256, hmac::sign(&self.salt, key.as_bytes()).as_ref())
    }
}

/// Puts a new key before the others, and returns it.
pub fn add_key(data: &Path) -> Result<String> {
    let key = new_key();
    let keys = [vec![key.clone()], stored_keys(data)?].concat();
    write_secret(&key_file(data), &keys.join("\n"))?;
    Ok(key)
}

/// Keeps only the newest key, and returns how many were removed.
pub fn retire_keys(data: &Path) -> Result<usize> {
    let keys = stored_keys(data)?;
    write_secret(&key_file(data), keys.first().context("the key file is empty")?)?;
    Ok(keys.len() - 1)
}

fn stored_keys(data: &Path) -> Result<Vec<String>> {
    ensure!(from_environment().is_none(), "the keys come from {KEY_VARIABLE}, so change them there");
    Ok(split(&read(&key_file(data))?))
}

fn key_file(data: &Path) -> PathBuf {
    data.join(KEY_FILE)
}

fn from_environment() -> Option<Vec<String>> {
    std::env::var(KEY_VARIABLE).ok().map(|keys| split(&keys)).filter(|keys| !keys.is_empty())
}

pub(in crate::service) fn split(keys: &str) -> Vec<String> {
    keys.split([',', '\n']).map(str::trim).filter(|key| !key.is_empty()).map(str::to_owned).collect()
}

fn new_key() -> String {
    format!("grader_{}", BASE64.encode(random_bytes::<32>()))
}

fn read(file: &Path) -> Result<String> {
    let bytes = std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(crate::text::decode(&bytes).trim().to_owned())
}

pub(in crate::service) fn read_or_make(file: &Path, make: impl FnOnce() -> String) -> Result<String> {
    if !file.exists() {
        write_secret(file, &make())?;
    }
    read(file)
}

/// Replaces a file atomically, with one that only its owner can read.
pub(in crate::service) fn write_secret(file: &Path, text: &str) -> Result<()> {
    let write = || -> io::Result<()> {
        let mut temporary = tempfile::NamedTempFile::new_in(file.parent().unwrap_or(Path::new(".")))?;
        writeln!(temporary, "{text}")?;
        // Root may be acting for the service's own user.
        #[cfg(unix)]
        if let Ok(old) = file.metadata() {
            use std::os::unix::fs::MetadataExt;
            std::os::unix::fs::fchown(temporary.as_file(), Some(old.uid()), None)?;
        }
        temporary.as_file().sync_all()?;
        temporary.persist(file)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", file.display()))
}
