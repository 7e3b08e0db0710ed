const SIDES = 4
const rand = n => Math.floor(Math.random() * n)

const tally = {}
let square = 0

function moveTo (n) {
  square = n
  tally[n] = (tally[n] || 0) + 1
}

function chanceCard () {
  const rail = { 7: 15, 22: 25, 36: 5 }[square]
  const utility = square === 22 ? 28 : 12
  const target = [0, 10, 11, 24, 39, 5, rail, rail, utility, square - 3][rand(16)]
  if (target !== undefined) moveTo(target)
}

function advance (steps) {
  let n = (square + steps) % 40
  if (n === 30) n = 10
  if (n === 2 || n === 17 || n === 33) {
    const card = rand(16)
    if (card < 2) n = card ? 10 : 0
  }
  moveTo(n)
  if (n === 7 || n === 22 || n === 36) chanceCard()
}

let doubles = 0
for (let turn = 0; turn < 6e6; turn++) {
  const d1 = rand(SIDES) + 1
  const d2 = rand(SIDES) + 1
  doubles = d1 === d2 ? doubles + 1 : 0
  if (doubles === 3) {
    doubles = 0
    moveTo(10)
  } else {
    advance(d1 + d2)
  }
}

const modal = Object.entries(tally)
  .sort((a, b) => b[1] - a[1])
  .slice(0, 3)
  .map(([n]) => n.padStart(2, '0'))
console.log(modal.join(''))
