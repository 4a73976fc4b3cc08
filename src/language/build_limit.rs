//! Recognises a compiler that ran into a limit. One table serves all languages, as they share linkers and runtimes.
//!
//! The sandbox sees only the driver's exit status when a limit stops the assembler or the linker,
//! and the driver then reports an internal error. Compilers with a runtime watch their own heap and stack.

use crate::sandbox::{Ending, Limit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BuildLimit {
    Time,
    Memory,
    Files,
    Tasks,
    /// The compiler's own stack, or its bound on nesting.
    Nesting,
    /// The 2 GiB within which machine code can address global variables.
    StaticData,
}

const MESSAGES: [(&str, BuildLimit); 20] = [
    // GCC, Clang, their linkers and rustc, of a child process.
    ("File size limit exceeded", BuildLimit::Files),
    ("(SIGXFSZ)", BuildLimit::Files),
    ("virtual memory exhausted", BuildLimit::Memory),
    (": out of memory allocating ", BuildLimit::Memory),
    ("LLVM ERROR: out of memory", BuildLimit::Memory),
    ("relocation truncated to fit", BuildLimit::StaticData),
    ("error: relocation overflow", BuildLimit::StaticData),
    // GCC catches its own crashes and says where, unless it has no stack left to do so.
    ("Segmentation fault signal terminated program cc1", BuildLimit::Nesting),
    // Clang prints at most 256 frames of a crash.
    ("\n#255 0x", BuildLimit::Nesting),
    ("stack nearly exhausted", BuildLimit::Nesting),
    ("has overflowed its stack", BuildLimit::Nesting),
    ("you can increase rustc's stack size", BuildLimit::Nesting),
    // javac.
    ("java.lang.OutOfMemoryError", BuildLimit::Memory),
    ("java.lang.StackOverflowError", BuildLimit::Nesting),
    // Go.
    (": file too large", BuildLimit::Files),
    ("runtime: out of memory", BuildLimit::Memory),
    ("runtime: goroutine stack exceeds", BuildLimit::Nesting),
    // Python. Its parser reports deep nesting as a `MemoryError`.
    ("RecursionError: ", BuildLimit::Nesting),
    ("MemoryError", BuildLimit::Nesting),
    // Node.js.
    ("RangeError: Maximum call stack size exceeded", BuildLimit::Nesting),
];

/// Whether a compiler's driver says that something outside the sandbox, such as a host short of
/// memory, killed one of its programs. The sandbox's own limits end the driver too.
pub fn compiler_was_killed(message: &str, source: &str) -> bool {
    const KILLED: [&str; 3] = [
        ": fatal error: Killed signal terminated program ",
        ": error: unable to execute command: Killed",
        ": fatal error: ld terminated with signal 9 ",
    ];
    let driver_says = |words: &str| {
        message.lines().filter_map(|line| line.split_once(words)).any(|(driver, _)| !driver.contains([':', ' ']))
    };
    KILLED.iter().any(|words| driver_says(words) && !source.contains(words))
}

impl BuildLimit {
    /// The limit that ended a failed build step, if one did.
    pub fn of(ending: Ending, message: &str, source: &str) -> Option<Self> {
        match ending {
            Ending::Exceeded(Limit::Cpu | Limit::Wall) => Some(Self::Time),
            Ending::Exceeded(Limit::Memory) => Some(Self::Memory),
            Ending::Exceeded(Limit::Disk | Limit::Output) => Some(Self::Files),
            Ending::Exceeded(Limit::Tasks) => Some(Self::Tasks),
            // Compilers quote the source, so a text that is also in the source does not count.
            _ => MESSAGES.iter().find(|(words, _)| message.contains(words) && !source.contains(words)).map(|row| row.1),
        }
    }
}
