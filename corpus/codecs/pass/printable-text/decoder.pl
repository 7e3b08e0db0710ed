my $text = <STDIN>;
sub eat { $text =~ s/^($_[0])// ? "$1" : '' }

my ($seats, $turn) = (eat('.'), eat('.'));
my (@players, @properties, $owner);
for (1 .. $seats) {
    push(@players, undef), next if eat('true;');
    my $n = 0;
    $n = $n * 94 + ord(eat('.')) - 33 for 1 .. 4;
    push @players, [int($n / 480), $n / 160 % 3, $n / 4 % 40, $n % 4 - 1];
}
for (1 .. 28) {
    push(@properties, [-1, 0, 0]), next if eat('-');
    if (my $letter = eat('[A-H]')) { $owner = ord($letter) - 65 }
    push @properties, eat('m') ? [$owner, 1, 0] : [$owner, 0, eat('.')];
}
my @decks = map { [map { eat('-1') || hex eat('.') } 1 .. 16] } 1 .. 2;

print join(';', $seats, $turn,
    (map { $_ ? ('false', @$_) : 'true' } @players),
    (map { ($_->[0], $_->[1] ? 'true' : 'false', $_->[2]) } @properties),
    map { @$_ } @decks), "\n";
