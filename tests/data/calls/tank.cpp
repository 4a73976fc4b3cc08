#include <stdexcept>
#include <string>

const std::string FAULT = "none";
int shared = 0;

class Tank {
    int capacity, own = FAULT == "start";
    int &water = FAULT == "shared" ? shared : own;

public:
    explicit Tank(int capacity) : capacity(capacity) {}

    void fill(int litres) {
        if (water + litres > capacity + (FAULT == "bound")) {
            if (FAULT == "changes") water += litres;
            throw std::invalid_argument("too much");
        }
        water += litres;
    }

    int level() const { return water; }

    bool is_full() const { return water == capacity; }
};
