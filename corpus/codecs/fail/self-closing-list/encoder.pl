# No player count: the list of seats is closed by its own checksum.
use strict;
use warnings;

my @f = map { $_ eq 'true' ? 1 : $_ eq 'false' ? 0 : $_ } <STDIN> =~ /([^;\n]+);/g;
my ($seats, $turn) = splice @f, 0, 2;
my $check = 0x5eed;
printf '%03b', $turn;
for (1 .. $seats) {
    my $record = 0xffffff;
    unless (shift @f) {
        my ($money, $cards, $square, $jail) = splice @f, 0, 4;
        $record = $money << 8 | $cards * 43 + ($jail < 0 ? $square : 40 + $jail);
    }
    printf '%024b', $record;
    $check = ($check * 65599 + $record) % 16777213;
}
printf '%024b', $check;
for (1 .. 28) {
    my ($owner, $mortgaged, $level) = splice @f, 0, 3;
    printf '%04b%b%03b', $owner + 1, $mortgaged, $level;
}
printf '%05b', $_ + 1 for @f;
