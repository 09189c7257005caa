// The output validator of phrope: accepts every winning move, by the rules and the lost positions.
// Usage: checker input answer feedback_directory < output. Status 42 accepts, and 43 rejects.

#include <algorithm>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

// Decimal digits, with no leading zero unless the number is 0.
using Number = std::string;

static bool is_number(const std::string& token) {
    return !token.empty() && token.find_first_not_of("0123456789") == std::string::npos &&
           (token == "0" || token[0] != '0');
}

static bool is_less(const Number& a, const Number& b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
}

// b is at most a.
static Number subtract_numbers(Number a, const Number& b) {
    int borrow = 0;
    for (size_t position = 1; position <= a.size(); position++) {
        char& digit = a[a.size() - position];
        int column = digit - (position <= b.size() ? b[b.size() - position] : '0') - borrow;
        borrow = column < 0;
        digit = static_cast<char>('0' + column + 10 * borrow);
    }
    return a.substr(std::min(a.find_first_not_of('0'), a.size() - 1));
}

static bool is_double(const Number& large, const Number& small) {
    return is_less(small, large) && subtract_numbers(large, small) == small;
}

static bool is_lost(const Number& a, const Number& b) {
    return a == "0" || b == "0" || (a == b && (a.back() - '0') % 2 == 1);
}

// Returns why `output` is wrong, or an empty string.
static std::string find_error(const Number& a, const Number& b, const std::string& output) {
    if (output.size() > 1000000) return "the output is longer than 1 MB";
    std::istringstream tokens(output);
    std::string x, y, extra;
    tokens >> x >> y >> extra;
    if (!is_number(x) || !is_number(y) || !extra.empty()) return "expected two whole numbers";
    if (x == "0" && y == "0") return is_lost(a, b) ? "" : "there is a winning move";
    if (!is_double(x, y) && !is_double(y, x)) return "neither number is twice the other";
    if (is_less(a, x) || is_less(b, y)) return "the move takes more than a galaxy holds";
    bool wins = is_lost(subtract_numbers(a, x), subtract_numbers(b, y));
    return wins ? "" : "the move does not win";
}

int main(int argc, char** argv) {
    Number a, b;
    if (argc < 4 || !(std::ifstream(argv[1]) >> a >> b)) return 1;
    std::ostringstream output;
    output << std::cin.rdbuf();
    std::string message = find_error(a, b, output.str());
    if (message.empty()) return 42;
    std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << message << '\n';
    return 43;
}
