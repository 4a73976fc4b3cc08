// Reads arguments and writes replies. `wire.rs` describes the bytes.
use ::std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use ::std::io::{BufWriter, Read, StdinLock, Write};
use ::std::iter::FromIterator;
use ::std::panic;

::std::thread_local!(static REPORT: ::std::cell::Cell<String> = Default::default());

trait Set: IntoIterator {}
impl<T, S> Set for HashSet<T, S> {}
impl<T> Set for BTreeSet<T> {}

trait Map<K, V>: IntoIterator<Item = (K, V)> {}
impl<K, V, S> Map<K, V> for HashMap<K, V, S> {}
impl<K, V> Map<K, V> for BTreeMap<K, V> {}

struct Input(StdinLock<'static>);

impl Input {
    fn open() -> Self {
        Self(::std::io::stdin().lock())
    }

    fn int(&mut self) -> i64 {
        let mut bytes = [0; 8];
        self.0.read_exact(&mut bytes).expect("the arguments end early");
        i64::from_le_bytes(bytes)
    }

    /// Its function's place, and its object's number.
    fn step(&mut self, marks: bool) -> (i64, i64) {
        if marks {
            ::std::print!("\0grader\0");
            ::std::io::stdout().flush().ok();
        }
        let (place, number, _length) = (self.int(), self.int(), self.int());
        (place, number)
    }

    fn int32(&mut self) -> i32 {
        self.int() as i32
    }

    fn bigint(&mut self) -> String {
        self.string()
    }

    fn collect<T, C: FromIterator<T>>(&mut self, item: fn(&mut Self) -> T) -> C {
        (0..self.int()).map(|_| item(self)).collect()
    }

    fn float(&mut self) -> f64 {
        f64::from_bits(self.int() as u64)
    }

    fn bool(&mut self) -> bool {
        self.int() != 0
    }

    fn string(&mut self) -> String {
        let mut bytes = vec![0; self.int() as usize];
        self.0.read_exact(&mut bytes).expect("the arguments end early");
        String::from_utf8(bytes).expect("an argument is not text")
    }

    fn list<T>(&mut self, item: fn(&mut Self) -> T) -> Vec<T> {
        self.collect(item)
    }

    fn optional<T>(&mut self, inner: fn(&mut Self) -> T) -> Option<T> {
        self.bool().then(|| inner(self))
    }
}

struct Output {
    file: BufWriter<::std::fs::File>,
    catches: bool,
}

impl Output {
    fn open(catches: bool) -> Self {
        if catches {
            panic::set_hook(Box::new(|info| REPORT.with(|it| it.set(::std::format!("thread 'main' {}", info)))));
        }
        let path = ::std::env::args_os().nth(1).expect("there is no path for the result");
        Self { file: BufWriter::new(::std::fs::File::create(path).expect("the result cannot be written")), catches }
    }

    /// None where the call panicked or gave an error, which is then the reply.
    fn attempt<T>(&mut self, call: impl FnOnce() -> Result<T, ()>) -> Option<T> {
        let report = match if self.catches { panic::catch_unwind(panic::AssertUnwindSafe(call)) } else { Ok(call()) } {
            Ok(Ok(result)) => return Some(result),
            Ok(Err(())) => "error: it returned an Err".to_owned(),
            Err(_) => REPORT.with(|it| it.take()).chars().take(2000).collect(),
        };
        self.text(b'e', &::std::format!("\n{}\n", report));
        None
    }

    fn flush(&mut self) {
        self.file.flush().expect("the result cannot be written");
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.file.write_all(bytes).expect("the result cannot be written");
    }

    fn head(&mut self, tag: u8, word: u64) {
        self.bytes(&[tag]);
        self.bytes(&word.to_le_bytes());
    }

    fn int(&mut self, value: i64) {
        self.head(b'i', value as u64);
    }

    fn float(&mut self, value: f64) {
        self.head(b'f', value.to_bits());
    }

    fn bool(&mut self, value: bool) {
        self.head(b'b', value.into());
    }

    fn int32(&mut self, value: i32) {
        self.int(value.into());
    }

    fn text(&mut self, tag: u8, text: &str) {
        self.head(tag, text.len() as u64);
        self.bytes(text.as_bytes());
    }

    fn string(&mut self, value: String) {
        self.text(b's', &value);
    }

    fn bigint(&mut self, value: String) {
        self.text(b'h', &value);
    }

    fn set<C: Set>(&mut self, items: C, put: fn(&mut Self, C::Item)) {
        let items = Vec::from_iter(items);
        self.head(b'u', items.len() as u64);
        items.into_iter().for_each(|item| put(self, item));
    }

    fn map<K, V, C: Map<K, V>>(&mut self, entries: C, put: fn(&mut Self, K, V)) {
        let entries = Vec::from_iter(entries);
        self.head(b'd', entries.len() as u64);
        entries.into_iter().for_each(|(key, value)| put(self, key, value));
    }

    fn list<T>(&mut self, items: Vec<T>, put: fn(&mut Self, T)) {
        self.head(b'l', items.len() as u64);
        for item in items {
            put(self, item);
        }
    }

    fn optional<T>(&mut self, value: Option<T>, put: fn(&mut Self, T)) {
        match value {
            Some(inner) => put(self, inner),
            None => self.head(b'0', 1),
        }
    }
}

// Not every signature needs them all, and a crate may forbid dead code.
fn use_all() {
    let _ = (Input::int32, Input::bigint, Input::float, Input::list::<()>, Input::optional::<()>, Input::bool);
    let _ = (Output::int32, Output::float, Output::bool, Output::string, Output::list::<()>, Output::optional::<()>);
    let _ = (Output::bigint, Output::set::<HashSet<()>>, Output::map::<(), (), HashMap<(), ()>>);
}
