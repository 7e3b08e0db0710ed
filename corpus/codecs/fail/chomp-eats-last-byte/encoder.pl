# The board a byte a field, then the players, each of whom ends with two bytes of money.
@words = split /;/, <STDIN> =~ s/true/1/gr =~ s/false/0/gr =~ s/\n//r;
print pack "c116 C", splice(@words, -116), $words[1];
splice @words, 0, 2;
while (@words) {
    if (shift @words) { print "\xff"; next }
    ($money, @rest) = splice @words, 0, 4;
    print pack "c3 n", @rest, $money;
}
