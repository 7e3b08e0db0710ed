# Owners are run-length coded round the board; levels are Elias gamma coded.
my @fields = map { $_ eq 'true' ? 1 : $_ eq 'false' ? 0 : $_ } <STDIN> =~ /([^;]+);/g;
my ($seats, $turn) = splice @fields, 0, 2;
my @players = map { shift(@fields) ? undef : [splice @fields, 0, 4] } 1 .. $seats;
my @properties = map { [splice @fields, 0, 3] } 1 .. 28;
my @decks = map { [splice @fields, 0, 16] } 1 .. 2;

sub put { printf '%0*b', $_[1], $_[0] }

put($seats - 1, 3);
put($turn, 3);
for (@players) {
    put($_ ? 0 : 1, 1);
    printf '%016b%02b%06b%02b', @$_[0 .. 2], $_->[3] + 1 if $_;
}
for (my $at = 0; $at < 28;) {
    my ($owner, $run) = ($properties[$at][0], 0);
    $run++, $at++ while $at < 28 && $properties[$at][0] == $owner;
    put($owner + 1, 4);
    put($run, 5);
}
for (grep { $_->[0] >= 0 } @properties) {
    put($_->[1], 1);
    put($_->[2] + 1, 2 * length(sprintf '%b', $_->[2] + 1) - 1) unless $_->[1];
}
for (@decks) {
    put($_->[15] < 0 ? 1 : 0, 1);
    put($_, 4) for grep { $_ >= 0 } @$_;
}
print "\n";
