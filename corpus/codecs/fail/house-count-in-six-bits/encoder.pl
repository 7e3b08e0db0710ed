# Bits. Buildings are a counted list with an entry for each level, so a hotel has five.
@words = split /;/, <STDIN> =~ s/true/1/gr =~ s/false/0/gr;
sub put { print substr sprintf("%016b", $_[0]), -$_[1]; $_[0] }
$seats = put shift @words, 4;
put shift @words, 3;
for (1 .. $seats) {
    next if put shift @words, 1;
    put shift @words, $_ for 16, 2, 6;
    put 1 + shift @words, 2;
}
for $lot (0 .. 27) {
    put 1 + shift @words, 4;
    put shift @words, 1;
    push @buildings, ($lot) x shift @words;
}
put 1 + shift @words, 5 for 1 .. 32;
put scalar @buildings, 6;
put $_, 5 for @buildings;
