use std::cell::Cell;
use std::rc::Rc;

const FAULT: &str = "none";
thread_local!(static SHARED: Rc<Cell<i64>> = Rc::default());

pub struct Tank {
    capacity: i64,
    water: Rc<Cell<i64>>,
}

impl Tank {
    pub fn new(capacity: i64) -> Self {
        let own = Rc::new(Cell::new(i64::from(FAULT == "start")));
        Self { capacity, water: if FAULT == "shared" { SHARED.with(Rc::clone) } else { own } }
    }

    pub fn fill(&mut self, litres: i64) -> Result<(), String> {
        let fits = self.level() + litres <= self.capacity + i64::from(FAULT == "bound");
        if fits || FAULT == "changes" {
            self.water.set(self.level() + litres);
        }
        if fits { Ok(()) } else { Err("too much".into()) }
    }

    pub fn level(&self) -> i64 {
        self.water.get()
    }

    pub fn is_full(&self) -> bool {
        self.level() == self.capacity
    }
}
