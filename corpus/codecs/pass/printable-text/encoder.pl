# Printable text. A solvent player is four base-94 characters, a bankrupt one is left as it came,
# and an owner's letter is written only when it changes.
my @fields = map { $_ eq 'true' ? 1 : $_ eq 'false' ? 0 : $_ } <STDIN> =~ /([^;]+);/g;
my ($seats, $turn) = splice @fields, 0, 2;
my @players = map { shift(@fields) ? undef : [splice @fields, 0, 4] } 1 .. $seats;
my @properties = map { [splice @fields, 0, 3] } 1 .. 28;
my @decks = map { [splice @fields, 0, 16] } 1 .. 2;

print $seats, $turn;
for (@players) {
    print('true;'), next unless $_;
    my $number = (($_->[0] * 3 + $_->[1]) * 40 + $_->[2]) * 4 + $_->[3] + 1;
    print chr 33 + $number / 94**$_ % 94 for 3, 2, 1, 0;
}
my $last = -1;
for (@properties) {
    my ($owner, $mortgaged, $level) = @$_;
    print('-'), next if $owner < 0;
    print chr 65 + $owner if $owner != $last;
    print $mortgaged ? 'm' : $level;
    $last = $owner;
}
print $_ < 0 ? $_ : sprintf '%x', $_ for map { @$_ } @decks;
print "\n";
