const FAULT = "none";
const shared = { litres: 0 };

class Tank {
  constructor(capacity) {
    this.capacity = capacity;
    this.water = FAULT === "shared" ? shared : { litres: FAULT === "start" ? 1 : 0 };
  }

  fill(litres) {
    if (this.water.litres + litres > this.capacity + (FAULT === "bound" ? 1 : 0)) {
      if (FAULT === "changes") this.water.litres += litres;
      throw new RangeError("too much");
    }
    this.water.litres += litres;
  }

  level() {
    return this.water.litres;
  }

  isFull() {
    return this.level() === this.capacity;
  }
}
