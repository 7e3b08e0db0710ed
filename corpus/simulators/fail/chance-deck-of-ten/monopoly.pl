#!/usr/bin/perl
srand 3;
$sides = 4;
$rolls = 300000;

%rail = (7, 15, 22, 25, 36, 5);
%util = (7, 12, 22, 28, 36, 12);
%chest = (2, 1, 17, 1, 33, 1);

for (1 .. $rolls) {
    $x = 1 + int rand $sides;
    $y = 1 + int rand $sides;
    $same = $x == $y ? $same + 1 : 0;
    $pos = ($pos + $x + $y) % 40;
    ($pos, $same) = (10, 0) if $same == 3;
    if ($rail{$pos}) {
        @cards = (0, 10, 11, 24, 39, 5, $rail{$pos}, $rail{$pos}, $util{$pos}, $pos - 3);
        $pos = $cards[rand @cards];
    }
    $pos = (0, 10, ($pos) x 14)[rand 16] if $chest{$pos};
    $pos = 10 if $pos == 30;
    $seen[$pos]++;
}

print "$_: ", $seen[$_] + 0, " of $rolls\n" for sort { $seen[$b] <=> $seen[$a] } 0 .. 39;
