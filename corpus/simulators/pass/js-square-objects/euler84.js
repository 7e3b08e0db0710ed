var state = 20240229;
function random(n) {
    state = (state * 48271) % 2147483647;
    return Math.floor(state / 2147483647 * n);
}

function monopoly(sides, moves) {
    var squares = [], at = 0, streak = 0, i;
    for (i = 0; i < 40; i++) {
        squares.push({ label: (i < 10 ? "0" : "") + i, visits: 0 });
    }
    for (i = 0; i < moves; i++) {
        var one = random(sides) + 1, two = random(sides) + 1, card;
        streak = one == two ? streak + 1 : 0;
        at = (at + one + two) % 40;
        if (streak == 3 || at == 30) {
            at = 10;
            streak = 0;
        } else if (at == 7 || at == 22 || at == 36) {
            card = random(16);
            if (card == 0) { at = 0; }
            else if (card == 1) { at = 10; streak = 0; }
            else if (card == 2) { at = 11; }
            else if (card == 3) { at = 24; }
            else if (card == 4) { at = 39; }
            else if (card == 5) { at = 5; }
            else if (card <= 7) { at = at == 36 ? 5 : at == 22 ? 25 : 15; }
            else if (card == 8) { at = at == 22 ? 28 : 12; }
            else if (card == 9) { at -= 3; }
        } else if (at == 2 || at == 17 || at == 33) {
            card = random(16);
            if (card == 0) { at = 0; }
            else if (card == 1) { at = 10; streak = 0; }
        }
        squares[at].visits++;
    }
    squares.sort(function (a, b) { return b.visits - a.visits; });
    return squares[0].label + squares[1].label + squares[2].label;
}

console.log("Problem 84: " + monopoly(4, 8000000));
