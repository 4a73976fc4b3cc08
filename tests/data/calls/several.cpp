#include <cmath>
#include <iostream>
#include <set>
#include <stdexcept>
#include <unordered_map>
#include <vector>
using namespace std;

unordered_map<string, int> tally(const vector<string> &words) {
    unordered_map<string, int> counts;
    for (auto &word : words) counts[word]++;
    return counts;
}
void twice(vector<long long> &values) { for (auto &value : values) value *= 2; }
void push(vector<int> &values, int value) { values.push_back(value); }
void greet(string name) { ios::sync_with_stdio(false); cout << "Hello " << name << '\n'; }
long long root(long long n) {
    if (n < 0) throw domain_error("negative");
    return sqrt(n);
}
string tenfold(string n) { return n + "0"; }
set<int> shifted(set<int> values) {
    set<int> all;
    for (int value : values) all.insert(value + 1);
    return all;
}
