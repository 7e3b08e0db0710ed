const sides = parseInt(process.argv[2] ?? "4", 10);
const board = `GO A1 CC1 A2 T1 R1 B1 CH1 B2 B3 JAIL C1 U1 C2 C3 R2 D1 CC2 D2 D3
  FP E1 CH2 E2 E3 R3 F1 F2 U2 F3 G2J G1 G2 CC3 G3 R4 CH3 H1 T2 H2`.split(/\s+/);
const decks = {
  CC: ["GO", "JAIL"],
  CH: ["GO", "JAIL", "C1", "E3", "H2", "R1", "R", "R", "U", "-3"],
};

function apply(card, at) {
  if (board.includes(card)) return board.indexOf(card);
  if (card === "R" || card === "U") {
    while (board[at][0] !== card) at = (at + 1) % 40;
    return at;
  }
  return card === -3 ? at - 3 : at;
}

const fates = board.map((name, at) =>
  Array.from({ length: 16 }, (_, i) => (name === "G2J" ? 10 : apply(decks[name.slice(0, 2)]?.[i], at))),
);

const empty = () => [0, 1, 2].map(() => new Float64Array(40));
let state = empty();
state[0][0] = 1;
for (let round = 0; round < 250; round++) {
  const landed = empty();
  state.forEach((layer, run) =>
    layer.forEach((p, at) => {
      for (let a = 1; a <= sides; a++)
        for (let b = 1; b <= sides; b++) {
          if (a === b && run === 2) landed[0][10] += p / sides ** 2;
          else landed[a === b ? run + 1 : 0][(at + a + b) % 40] += p / sides ** 2;
        }
    }),
  );
  state = empty();
  landed.forEach((layer, run) => layer.forEach((p, at) => fates[at].forEach((to) => (state[run][to] += p / 16))));
}

const odds = Object.fromEntries(board.map((name, i) => [name, state[0][i] + state[1][i] + state[2][i]]));
console.log(JSON.stringify(odds, null, 2));
