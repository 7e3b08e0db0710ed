var SIDES = 4;
var s = 123456789;

function rand(n) {
  s = (s * 48271) % 2147483647;
  return Math.floor((s / 2147483647) * n);
}

var freq = {};
var pos = 0, doubles = 0, total = 0;

while (total < 2000000) {
  var d1 = rand(SIDES) + 1, d2 = rand(SIDES) + 1;
  if (d1 == d2) doubles++;
  else doubles = 0;
  if (doubles == 3) {
    pos = 10;
    doubles = 0;
    continue;
  }
  pos = (pos + d1 + d2) % 40;

  var card = 16;
  if (pos == 7 || pos == 22 || pos == 36) card = rand(16);
  else if (pos == 2 || pos == 17 || pos == 33) card = [0, 1, 16][Math.min(rand(16), 2)];
  else if (pos == 30) card = 1;

  if (card <= 5) pos = [0, 10, 11, 24, 39, 5][card];
  else if (card <= 7) pos = (Math.round(pos / 10) * 10 + 5) % 40;
  else if (card == 8) pos = pos == 22 ? 28 : 12;
  else if (card == 9) pos -= 3;

  freq[pos] = (freq[pos] || 0) + 1;
  total++;
}

for (var key in freq) console.log("Square " + key + " was visited " + freq[key] + " times");
