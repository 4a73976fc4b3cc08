#include <stdexcept>
#include <vector>

class Board {
    std::vector<long long> piles;
    long long turn = 1;

public:
    Board(std::vector<long long> piles) : piles(piles) {}

    void take(long long pile, long long stones) {
        if (stones < 1 || stones > piles[pile - 1]) throw std::invalid_argument("that is not a move");
        piles[pile - 1] -= stones;
        turn = 3 - turn;
    }

    long long player() const { return turn; }

    long long remaining() const {
        long long total = 0;
        for (long long pile : piles) total += pile;
        return total;
    }

    long long winner() const {
        long long nim_sum = 0;
        for (long long pile : piles) nim_sum ^= pile;
        return nim_sum ? turn : 3 - turn;
    }
};
