my $bits = <STDIN>;
sub get { oct '0b' . substr $bits, 0, $_[0], '' }

my ($seats, $turn) = (get(3) + 1, get(3));
my @players = map { get(1) ? undef : [get(16), get(2), get(6), get(2) - 1] } 1 .. $seats;
my @properties;
while (@properties < 28) {
    my ($owner, $run) = (get(4) - 1, get(5));
    push @properties, [$owner, 0, 0] for 1 .. $run;
}
for (grep { $_->[0] >= 0 } @properties) {
    $_->[1] = get(1);
    $_->[2] = get(2 * index($bits, '1') + 1) - 1 unless $_->[1];
}
my @decks = map { my $held = get(1); [(map { get(4) } 1 .. 15), $held ? -1 : get(4)] } 1 .. 2;

print join(';', $seats, $turn,
    (map { $_ ? ('false', @$_) : 'true' } @players),
    (map { ($_->[0], $_->[1] ? 'true' : 'false', $_->[2]) } @properties),
    map { @$_ } @decks), "\n";
