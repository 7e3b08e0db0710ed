use strict;
use warnings;

my $bits = <STDIN>;
sub take { oct '0b' . substr $bits, 0, shift, '' }

my ($turn, $check, @seats) = (take(3), 0x5eed);
while (length $bits) {
    my $record = take(24);
    last if @seats && $record == $check;
    $check = ($check * 65599 + $record) % 16777213;
    my ($cards, $place) = (int(($record & 255) / 43), ($record & 255) % 43);
    push @seats, $record == 0xffffff ? 'true'
        : join ';', 'false', $record >> 8, $cards, $place < 40 ? ($place, -1) : (10, $place - 40);
}
my @deeds = map { (take(4) - 1, take(1) ? 'true' : 'false', take(3)) } 1 .. 28;
my @cards = map { take(5) - 1 } 1 .. 32;
print join(';', scalar @seats, $turn, @seats, @deeds, @cards), ";\n";
