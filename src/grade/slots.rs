//! Which tests are waiting, running or done. The result equals that of running them in order.

use crate::sandbox::{Stop, StopWhen};

pub(super) struct Slots<T> {
    slots: Vec<Slot<T>>,
    /// No slot before this one is waiting.
    next: usize,
}

enum Slot<T> {
    Waiting,
    Running(Stop),
    Done(Box<T>),
    /// It follows a failure, whether or not it had already run.
    Skipped,
}

impl<T> Slots<T> {
    pub fn new(count: usize) -> Self {
        Self { slots: (0..count).map(|_| Slot::Waiting).collect(), next: 0 }
    }

    /// Takes the first waiting test. `stop` is requested if it is skipped while it runs.
    pub fn claim(&mut self, stop: &Stop) -> Option<usize> {
        let index = (self.next..self.slots.len()).find(|&index| matches!(self.slots[index], Slot::Waiting))?;
        (self.slots[index], self.next) = (Slot::Running(stop.clone()), index + 1);
        Some(index)
    }

    /// Puts the test that was claimed last back in the queue.
    pub fn release(&mut self, index: usize) {
        (self.slots[index], self.next) = (Slot::Waiting, index);
    }

    /// Stores a result, and skips at most `skipped` of the tests after it.
    /// `emit` is called once for each test, with None for one that is skipped before it has ended.
    pub fn finish(&mut self, index: usize, result: T, skipped: usize, mut emit: impl FnMut(usize, Option<&T>)) {
        if matches!(self.slots[index], Slot::Skipped) {
            return;
        }
        emit(index, Some(&result));
        self.slots[index] = Slot::Done(Box::new(result));
        for later in (index + 1..self.slots.len()).take(skipped) {
            match std::mem::replace(&mut self.slots[later], Slot::Skipped) {
                Slot::Running(stop) => stop.request(StopWhen::Now),
                Slot::Waiting => {}
                Slot::Done(_) | Slot::Skipped => continue,
            }
            emit(later, None);
        }
    }

    /// In order, with None for each test that was skipped or never ran.
    pub fn take_results(&mut self) -> impl Iterator<Item = Option<T>> {
        self.slots.drain(..).map(|slot| if let Slot::Done(result) = slot { Some(*result) } else { None })
    }
}
