import sys

import numpy as np

n = int(sys.argv[1]) if len(sys.argv) > 1 else 4
names = (
    "GO,A1,CC1,A2,T1,R1,B1,CH1,B2,B3,JAIL,C1,U1,C2,C3,R2,D1,CC2,D2,D3,"
    "FP,E1,CH2,E2,E3,R3,F1,F2,U2,F3,G2J,G1,G2,CC3,G3,R4,CH3,H1,T2,H2"
)
names = names.split(",")

eye = np.eye(40)
dice = sum(np.roll(eye, a + b + 2, axis=1) for a in range(n) for b in range(n)) / n**2

chance = eye.copy()
for s, rail, util in [(7, 15, 12), (22, 25, 28), (36, 5, 12)]:
    chance[s] = eye[[0, 10, 11, 24, 39, 5, rail, rail, util, s - 3] + [s] * 6].mean(axis=0)

chest = eye.copy()
for s in (2, 17, 33):
    chest[s] = eye[[0, 10] + [s] * 14].mean(axis=0)
chest[30] = eye[10]

p = np.linalg.matrix_power(dice @ chance @ chest, 1024)[0]
for i in np.argsort(-p):
    print(f"{names[i]}: {100 * p[i]:.2f}%")
