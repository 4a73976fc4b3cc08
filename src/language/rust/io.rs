// Reads arguments and writes a result. `wire.rs` describes the bytes.
use ::std::io::{BufWriter, Read, StdinLock, Write};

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
        (0..self.int()).map(|_| item(self)).collect()
    }

    fn optional<T>(&mut self, inner: fn(&mut Self) -> T) -> Option<T> {
        self.bool().then(|| inner(self))
    }
}

struct Output(BufWriter<::std::fs::File>);

impl Output {
    fn open() -> Self {
        let path = ::std::env::args_os().nth(1).expect("there is no path for the result");
        Self(BufWriter::new(::std::fs::File::create(path).expect("the result cannot be written")))
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.0.write_all(bytes).expect("the result cannot be written");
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

    fn string(&mut self, value: String) {
        self.head(b's', value.len() as u64);
        self.bytes(value.as_bytes());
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
    let _ = (Input::float, Input::string, Input::list::<()>, Input::optional::<()>);
    let _ = (Output::int, Output::float, Output::bool, Output::string, Output::list::<()>, Output::optional::<()>);
}
